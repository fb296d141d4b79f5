apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector: {app.kubernetes.io/name: postgres}
  ports:
    - {name: postgres, port: 5432, targetPort: postgres}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
spec:
  serviceName: postgres
  selector:
    matchLabels: {app.kubernetes.io/name: postgres}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
  template:
    metadata:
      labels: {app.kubernetes.io/name: postgres, app.kubernetes.io/component: server}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: postgres
          image: postgres:18.4
          ports:
            - {name: postgres, containerPort: 5432}
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          args: [-c, config_file=/etc/postgresql/postgresql.conf]
          env:
            - {name: POSTGRES_INITDB_ARGS, value: --auth=scram-sha-256}
            - name: POSTGRES_PASSWORD
              valueFrom: {secretKeyRef: {name: holdfast, key: POSTGRES_PASSWORD}}
            - name: ORDERS_PASSWORD
              valueFrom: {secretKeyRef: {name: holdfast, key: ORDERS_PASSWORD}}
            - name: INVENTORY_PASSWORD
              valueFrom: {secretKeyRef: {name: holdfast, key: INVENTORY_PASSWORD}}
            - name: COUPONS_PASSWORD
              valueFrom: {secretKeyRef: {name: holdfast, key: COUPONS_PASSWORD}}
          readinessProbe:
            exec: {command: [pg_isready, --host=127.0.0.1]}
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql}
            - {name: settings, subPath: postgresql.conf, mountPath: /etc/postgresql/postgresql.conf}
            - {name: settings, subPath: databases.sql, mountPath: /docker-entrypoint-initdb.d/databases.sql}
      volumes:
        - name: settings
          configMap: {name: postgres}
