# From the repository's root, with the tokens in .env:
#   docker compose -f deploy/compose.yaml up -d
#   docker compose -f deploy/compose.yaml --profile gpu up -d --scale worker=0
name: tailgate

x-environment: &environment
  # These win over .env, which may have been written for a run without containers.
  TAILGATE_REDIS_URL: redis://redis:6379
  TAILGATE_DATA_DIR: /data
  TAILGATE_CACHE_DIR: /cache
  TAILGATE_HTTP_HOST: 0.0.0.0
  TAILGATE_HTTP_PORT: "8080"
  TAILGATE_LOCAL_WORKER: "false"

x-tailgate: &tailgate
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file:
    - path: ../.env
      required: false
  environment: *environment
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 30s
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-worker: &worker
  <<: *tailgate
  command: [worker]
  volumes: ["cache:/cache"]
  healthcheck:
    test: [CMD, tailgate, healthy, --worker]

services:
  bot:
    <<: *tailgate
    command: [run]
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["data:/data", "cache:/cache"]
    healthcheck:
      test: [CMD, tailgate, healthy]

  worker:
    <<: *worker

  gpu-worker:
    <<: *worker
    profiles: [gpu]
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        FLAVOUR: cuda
    environment:
      <<: *environment
      TAILGATE_DEVICE: cuda
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]

  # It has no password, so its port is not published.
  redis:
    image: redis:8-alpine
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, "", --maxmemory-policy, noeviction]
    volumes: ["redis:/data"]
    restart: unless-stopped
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 2m

volumes:
  data:
  cache:
  redis:
