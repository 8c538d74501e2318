id: abd-al-aziz-al-hujaylan
name:
  ar: عبد العزيز الحجيلان
  en: Abd al-Aziz al-Hujaylan
died: 1442
prominence: 1
ids:
  shamela: 608
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
