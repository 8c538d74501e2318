id: amr-ibn-dinar
name:
  ar: عمرو بن دينار
  en: Amr ibn Dinar
  translit: ʻAmr ibn Dīnār
died: 126
prominence: 3
regions:
  - hijaz
aliases:
  nisba:
    - المكي
ids:
  tdv: amr-b-dinar
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
