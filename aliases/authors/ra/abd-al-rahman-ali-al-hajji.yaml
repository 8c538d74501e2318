id: abd-al-rahman-ali-al-hajji
name:
  ar: عبد الرحمن علي الحجي
  en: Abd al-Rahman Ali al-Hajji
died: 1442
prominence: 2
ids:
  shamela: 1379
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
