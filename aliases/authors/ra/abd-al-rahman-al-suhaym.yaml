id: abd-al-rahman-al-suhaym
name:
  ar: عبد الرحمن السحيم
  en: Abd al-Rahman al-Suhaym
died: 1442
prominence: 1
ids:
  shamela: 1712
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
