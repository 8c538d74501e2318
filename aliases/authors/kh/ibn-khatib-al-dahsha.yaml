id: ibn-khatib-al-dahsha
name:
  ar: ابن خطيب الدهشة
  en: Ibn Khatib al-Dahsha
  translit: Ibn Khaṭīb al-Dahshah
born: 750
died: 834
prominence: 2
school: shafii
fields:
  - traditionist
  - philologist
regions:
  - syria
aliases:
  full:
    - محمود بن أحمد بن محمد
  kunya:
    - أبو الثناء
  laqab:
    - نور الدين
  nisba:
    - الفيومي
    - الحموي
ids:
  tdv: ibn-hatibuddehse
sources:
  - work: kahhala
    at: 12/148
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/410
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-hatibuddehse
    for:
      - name
      - born
      - died
review:
  status: model-labelled
