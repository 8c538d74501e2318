id: muhammad-ibn-abd-al-aziz-al-mani
name:
  ar: محمد بن عبد العزيز المانع
  en: Muhammad ibn Abd al-Aziz al-Mani
died: 1385
prominence: 2
school: hanbali
aliases:
  known-as:
    - ابن مانع
ids:
  shamela: 3042
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
