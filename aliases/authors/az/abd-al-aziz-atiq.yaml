id: abd-al-aziz-atiq
name:
  ar: عبد العزيز عتيق
  en: Abd al-Aziz Atiq
died: 1396
prominence: 2
ids:
  shamela: 1573
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
