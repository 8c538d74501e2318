id: mustafa-naja
name:
  ar: مصطفى نجا
  en: Mustafa Naja
born: 1269
died: 1350
prominence: 1
school: shafii
fields:
  - jurist
  - sufi
regions:
  - syria
aliases:
  full:
    - مصطفى بن محيي الدين بن مصطفى
  nisba:
    - الشاذلي
sources:
  - work: kahhala
    at: 12/287
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
