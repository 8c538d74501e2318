id: harmala-ibn-yahya
name:
  ar: حرملة بن يحيى
  en: Harmala ibn Yahya
  translit: Ḥarmalah ibn Yaḥyá
born: 166
died: 243
prominence: 2
school: shafii
fields:
  - jurist
  - traditionist
regions:
  - egypt
aliases:
  full:
    - حرملة بن يحيى بن عبد الله
  kunya:
    - أبو حفص
  nisba:
    - التجيبي
    - المصري
ids:
  tdv: harmele-b-yahya
sources:
  - work: kahhala
    at: 3/190
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/264
    for:
      - name
      - born
      - died
  - work: tdv
    at: harmele-b-yahya
    for:
      - name
      - born
      - died
review:
  status: model-labelled
