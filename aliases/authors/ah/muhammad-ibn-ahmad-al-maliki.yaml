id: muhammad-ibn-ahmad-al-maliki
name:
  ar: محمد بن أحمد المالكي
  en: Muhammad ibn Ahmad al-Maliki
died: after 465
prominence: 1
ids:
  shamela: 3134
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
