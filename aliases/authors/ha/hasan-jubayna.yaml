id: hasan-jubayna
name:
  ar: حسن جبينة
  en: Hasan Jubayna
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
