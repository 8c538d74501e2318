id: mansur-al-sarmini
name:
  ar: منصور السرميني
  en: Mansur al-Sarmini
born: 1136
died: 1207
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - منصور بن مصطفى بن منصور بن صالح
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 13/22
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
