# From the repository's root:
#   docker build -f deploy/Dockerfile -t tailgate:cpu .
#   docker build -f deploy/Dockerfile -t tailgate:cuda --build-arg FLAVOUR=cuda .
ARG PYTHON_IMAGE=python:3.11-slim-bookworm

FROM ${PYTHON_IMAGE} AS build
ARG FLAVOUR=cpu
WORKDIR /src
RUN pip install --no-cache-dir uv==0.14.0 && python -m venv --without-pip /opt/tailgate
ENV VIRTUAL_ENV=/opt/tailgate UV_NO_CACHE=1 UV_COMPILE_BYTECODE=1 UV_CONSTRAINT=/src/requirements.txt
COPY requirements.txt pyproject.toml ./
# torch's default build brings the CUDA libraries with it, so a GPU needs only the host's driver.
RUN case "${FLAVOUR}" in \
      cpu) uv pip install --torch-backend cpu torch ;; \
      cuda) uv pip install torch ;; \
      *) echo "FLAVOUR must be cpu or cuda" >&2; exit 1 ;; \
    esac \
 && uv pip install --requirements pyproject.toml
COPY . .
RUN uv pip install --no-deps .

FROM ${PYTHON_IMAGE}
RUN useradd --uid 10001 --user-group --home-dir /cache --no-create-home tailgate \
 && install -d -o tailgate -g tailgate -m 700 /data /cache
COPY --from=build /opt/tailgate /opt/tailgate
ENV PATH=/opt/tailgate/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    HF_HOME=/cache/huggingface \
    TAILGATE_DATA_DIR=/data \
    TAILGATE_CACHE_DIR=/cache \
    TAILGATE_HTTP_HOST=0.0.0.0 \
    TAILGATE_HTTP_PORT=8080
USER 10001:10001
WORKDIR /data
VOLUME ["/data", "/cache"]
EXPOSE 8080
# The first start downloads the models.
HEALTHCHECK --interval=30s --timeout=15s --start-period=15m CMD ["tailgate", "healthy"]
ENTRYPOINT ["tailgate"]
CMD ["run"]
