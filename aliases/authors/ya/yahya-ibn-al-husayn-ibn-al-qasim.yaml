id: yahya-ibn-al-husayn-ibn-al-qasim
name:
  ar: يحيى بن الحسين بن القاسم
  en: Yahya ibn al-Husayn ibn al-Qasim
  translit: Yaḥyá ibn al-Ḥusayn ibn al-Qāsim
born: 1035
died: about 1100
prominence: 2
fields:
  - historian
  - jurist
regions:
  - yemen
aliases:
  full:
    - يحيى بن الحسين بن القاسم بن محمد
  nisba:
    - الصنعاني
ids:
  openiti: 1100YahyaIbnHusaynZaydi
  tdv: yahya-b-huseyin-es-sanani
sources:
  - work: kahhala
    at: 13/192
    for:
      - name
  - work: hadiyya
    at: 2/533
    for:
      - name
  - work: openiti
    at: 1100YahyaIbnHusaynZaydi
    for:
      - name
  - work: tdv
    at: yahya-b-huseyin-es-sanani
    for:
      - name
      - born
review:
  status: model-labelled
