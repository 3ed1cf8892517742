# A base. It needs a Secret named tailgate with the tokens, KEDA, and a Prometheus that scrapes the bot.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - redis.yaml
  - bot.yaml
  - worker.yaml
  - scaling.yaml
labels:
  - includeSelectors: true
    pairs:
      app.kubernetes.io/name: tailgate
images:
  - name: tailgate
    newTag: cpu
configMapGenerator:
  - name: tailgate
    literals:
      - TAILGATE_REDIS_URL=redis://tailgate-redis:6379
      - TAILGATE_LOCAL_WORKER=false
      - TAILGATE_DATA_DIR=/data
      - TAILGATE_CACHE_DIR=/cache
      - TAILGATE_HTTP_HOST=0.0.0.0
      - TAILGATE_HTTP_PORT=8080
