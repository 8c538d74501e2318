id: abd-al-fattah-shalabi
name:
  ar: عبد الفتاح شلبي
  en: Abd al-Fattah Shalabi
died: 1422
prominence: 1
ids:
  shamela: 2008
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
