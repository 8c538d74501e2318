id: mansur-al-sutuhi
name:
  ar: منصور السطوحي
  en: Mansur al-Sutuhi
died: 1066
prominence: 1
school: shafii
fields:
  - ascetic
regions:
  - egypt
aliases:
  full:
    - منصور بن علي
  nisba:
    - المحلي
sources:
  - work: kahhala
    at: 13/17
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/476
    for:
      - name
      - died
      - school
review:
  status: model-labelled
