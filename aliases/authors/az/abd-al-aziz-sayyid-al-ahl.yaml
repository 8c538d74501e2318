id: abd-al-aziz-sayyid-al-ahl
name:
  ar: عبد العزيز سيد الأهل
  en: Abd al-Aziz Sayyid al-Ahl
died: 1402
prominence: 1
ids:
  shamela: 1556
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
