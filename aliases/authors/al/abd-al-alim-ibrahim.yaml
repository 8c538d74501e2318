id: abd-al-alim-ibrahim
name:
  ar: عبد العليم إبراهيم
  en: Abd al-Alim Ibrahim
died: after 1395
prominence: 1
ids:
  shamela: 1529
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
