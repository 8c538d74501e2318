id: muhammad-mahdi-bahr-al-ulum
name:
  ar: محمد مهدي بحر العلوم
  en: Muhammad Mahdi Bahr al-Ulum
born: 1155
died: 1212
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - محمد مهدي بن مرتضى بن محمد
  nisba:
    - الطباطبائي
ids:
  tdv: bahrululum-i-tabatabai
sources:
  - work: kahhala
    at: 12/61
    for:
      - aliases
      - born
      - died
  - work: hadiyya
    at: 2/351
    for:
      - born
      - died
  - work: tdv
    at: bahrululum-i-tabatabai
    for:
      - died
review:
  status: model-labelled
