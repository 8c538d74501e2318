id: uthman-al-kamakhi
name:
  ar: عثمان الكماخي
  en: Uthman al-Kamakhi
died: 1171
prominence: 1
aliases:
  full:
    - عثمان بن سعيد
ids:
  shamela: 2946
  openiti: 1171CuthmanKamakhi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
