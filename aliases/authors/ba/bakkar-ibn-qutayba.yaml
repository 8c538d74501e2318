id: bakkar-ibn-qutayba
name:
  ar: بكار بن قتيبة
  en: Bakkar ibn Qutayba
  translit: Bakkār ibn Qutaybah
born: 182
died: 270
prominence: 2
school: hanafi
fields:
  - jurist
  - traditionist
regions:
  - egypt
aliases:
  full:
    - بكار بن قتيبة بن أسد
  kunya:
    - أبو بكرة
  nisba:
    - الثقفي
    - البكراوي
ids:
  tdv: bekkar-b-kuteybe
sources:
  - work: kahhala
    at: 3/54
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/233
    for:
      - name
      - born
      - died
  - work: tdv
    at: bekkar-b-kuteybe
    for:
      - name
      - died
review:
  status: model-labelled
