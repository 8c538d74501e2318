id: hasan-jubayna
name:
  ar: حسن جبينة
  en: Hasan Jubayna
born: 1241
died: 1306
prominence: 1
school: shafii
aliases:
  full:
    - حسن بن أحمد بن عبد القادر
  nisba:
    - الدمشقي
ids:
  shamela: 2775
  openiti: 1306HasanJubayna
sources:
  - work: kahhala
    at: 3/201
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
