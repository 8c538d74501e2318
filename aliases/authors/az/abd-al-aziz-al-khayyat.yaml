id: abd-al-aziz-al-khayyat
name:
  ar: عبد العزيز الخياط
  en: Abd al-Aziz al-Khayyat
died: 1432
prominence: 1
ids:
  shamela: 2372
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
