apiVersion: apps/v1
kind: Deployment
metadata:
  name: tailgate-worker
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: worker}
  template:
    metadata:
      labels: {app.kubernetes.io/component: worker}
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
        - name: worker
          image: tailgate
          args: [worker]
          envFrom:
            - secretRef: {name: tailgate}
            - configMapRef: {name: tailgate}
          env:
            - {name: TAILGATE_WORKER_THREADS, value: "2"}
          readinessProbe:
            exec:
              command: [tailgate, healthy, --worker]
            periodSeconds: 30
            timeoutSeconds: 15
          resources:
            requests: {cpu: "2", memory: 2Gi}
            limits: {memory: 6Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: cache, mountPath: /cache}
            - {name: tmp, mountPath: /tmp}
      volumes:
        # Each new pod prepares the models again. A shared volume here makes scaling up much quicker.
        - {name: cache, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
