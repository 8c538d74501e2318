id: najm-al-din-bashir-al-zaynabi
name:
  ar: نجم الدين بشير الزينبي
  en: Najm al-Din Bashir al-Zaynabi
born: 570
died: 646
prominence: 1
school: shafii
fields:
  - jurist
  - exegete
regions:
  - iraq
  - hijaz
aliases:
  full:
    - بشير بن حامد بن سليمان بن يوسف بن سليمان
  kunya:
    - أبو النعمان
  laqab:
    - نجم الدين
  nisba:
    - الهاشمي
    - الجعفري
    - الزينبي
    - التبريزي
sources:
  - work: kahhala
    at: 3/46
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
