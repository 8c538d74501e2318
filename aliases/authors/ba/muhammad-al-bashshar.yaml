id: muhammad-al-bashshar
name:
  ar: محمد البشار
  en: Muhammad al-Bashshar
died: after 1161
prominence: 1
school: maliki
ids:
  shamela: 3122
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
