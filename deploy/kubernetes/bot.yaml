apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: tailgate-bot
spec:
  # One copy: Telegram allows one poller, and the library is a file.
  replicas: 1
  serviceName: tailgate-bot
  selector:
    matchLabels: {app.kubernetes.io/component: bot}
  template:
    metadata:
      labels: {app.kubernetes.io/component: bot}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # Or each Service named tailgate-* would add TAILGATE_* variables.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: bot
          image: tailgate
          args: [run]
          envFrom:
            - secretRef: {name: tailgate}
            - configMapRef: {name: tailgate}
          ports:
            - {name: http, containerPort: 8080}
          # Not /healthz, which fails while a worker or Redis is away: the bot must then still take emergencies.
          startupProbe:
            tcpSocket: {port: http}
            failureThreshold: 30
          readinessProbe:
            tcpSocket: {port: http}
          livenessProbe:
            httpGet: {path: /metrics, port: http}
            periodSeconds: 30
            timeoutSeconds: 25
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: data, mountPath: /cache, subPath: cache}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: tailgate-bot
spec:
  selector: {app.kubernetes.io/component: bot}
  ports:
    - {name: http, port: 8080, targetPort: http}
