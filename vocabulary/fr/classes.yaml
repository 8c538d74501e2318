schools.maliki:
  - malékite
schools.shafii:
  - chaféite
  - chafiite
traditions.twelver:
  - chiite
theologies.ashari:
  - acharite
fields.jurist:
  - juristes
fields.exegete:
  - exégètes
fields.theologian:
  - théologiens
fields.sufi:
  - soufis
fields.philosopher:
  - philosophes
fields.historian:
  - historiens
fields.grammarian:
  - grammairiens
