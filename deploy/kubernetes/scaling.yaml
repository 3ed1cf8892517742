apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: tailgate-worker
spec:
  scaleTargetRef:
    name: tailgate-worker
  # Never none: the bot queues no job while it sees no worker, so the backlog would never rise.
  minReplicaCount: 1
  maxReplicaCount: 8
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        scaleDown:
          stabilizationWindowSeconds: 900
  triggers:
    # The stream's name changes with the models, and the metric's does not.
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-server.monitoring.svc
        query: max(avg_over_time(tailgate_backlog{queue="models"}[2m]))
        threshold: "8"
