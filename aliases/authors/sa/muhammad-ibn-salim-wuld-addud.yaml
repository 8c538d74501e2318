id: muhammad-ibn-salim-wuld-addud
name:
  ar: محمد بن سالم ولد عدود
  en: Muhammad ibn Salim Wuld Addud
died: 1430
prominence: 2
school: maliki
aliases:
  known-as:
    - محمد سالم ولد عدود
ids:
  shamela: 3121
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
