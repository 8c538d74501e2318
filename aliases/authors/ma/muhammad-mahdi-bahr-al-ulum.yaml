id: muhammad-mahdi-bahr-al-ulum
name:
  ar: محمد مهدي بحر العلوم
  en: Muhammad Mahdi Bahr al-Ulum
died: 1212
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  nisba:
    - الطباطبائي
ids:
  tdv: bahrululum-i-tabatabai
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
