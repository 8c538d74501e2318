id: hasan-ibn-musa-al-nasbi
name:
  ar: حسن بن موسى النصبي
  en: Hasan ibn Musa al-Nasbi
died: 3rd century
prominence: 1
fields:
  - musician
regions:
  - iraq
aliases:
  full:
    - حسن بن موسى
  nisba:
    - النصبي
sources:
  - work: kahhala
    at: 3/297
    for:
      - name
    says:
      died: alive before 247
  - work: hadiyya
    at: 1/267
    for:
      - name
    says:
      died: 250
review:
  status: model-labelled
