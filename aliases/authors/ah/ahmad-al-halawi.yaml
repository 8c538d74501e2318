id: ahmad-al-halawi
name:
  ar: أحمد الحلوي
  en: Ahmad al-Halawi
born: 1127
died: 1195
prominence: 1
school: hanafi
fields:
  - sufi
  - litterateur
regions:
  - syria
aliases:
  full:
    - أحمد بن محمد بن علي بن محمد بن زين الدين
  kunya:
    - أبو الفتوح
  laqab:
    - نجيب الدين
  nisba:
    - القادري
    - الحموي
    - الحلبي
sources:
  - work: kahhala
    at: 2/134
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
