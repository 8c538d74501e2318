id: uthman-dumayriyya
name:
  ar: عثمان ضميرية
  en: Uthman Dumayriyya
died: 1439
prominence: 1
ids:
  shamela: 1989
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
