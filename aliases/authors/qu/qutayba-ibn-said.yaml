id: qutayba-ibn-said
name:
  ar: قتيبة بن سعيد
  en: Qutayba ibn Sa'id
  translit: Qutaybah ibn Saʻīd
born: 149
died: 240
prominence: 2
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - قتيبة بن سعيد بن جميل
  kunya:
    - أبو رجاء
  nisba:
    - الثقفي
    - البلخي
    - البغلاني
ids:
  tdv: kuteybe-b-said
sources:
  - work: kahhala
    at: 8/128
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/835
    for:
      - name
      - born
      - died
  - work: tdv
    at: kuteybe-b-said
    for:
      - name
      - died
review:
  status: model-labelled
