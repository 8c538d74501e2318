id: makhul-al-nasafi
name:
  ar: مكحول النسفي
  en: Makhul al-Nasafi
  translit: Makḥūl al-Nasafī
died: 318
prominence: 2
school: hanafi
fields:
  - jurist
  - theologian
regions:
  - central-asia
aliases:
  full:
    - مكحول بن الفضل
  kunya:
    - أبو مطيع
ids:
  tdv: nesefi-mekhul-b-fazl
sources:
  - work: kahhala
    at: 12/319
    for:
      - name
      - died
  - work: hadiyya
    at: 2/470
    for:
      - name
      - died
  - work: tdv
    at: nesefi-mekhul-b-fazl
    for:
      - name
      - died
  - work: fihrist
    at: person_f3128
    for:
      - name
review:
  status: model-labelled
