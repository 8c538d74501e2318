id: muhammad-ibn-yahya-bahran
name:
  ar: محمد بن يحيى بهران
  en: Muhammad ibn Yahya Bahran
born: 888
died: 957
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
aliases:
  known-as:
    - ابن بهران
  full:
    - محمد بن يحيى بن محمد بن أحمد
  nisba:
    - التميمي
    - الصعدي
ids:
  shamela: 2717
  openiti: 0957MuhammadIbnYahyaBahranZaydi
  tdv: behran
sources:
  - work: kahhala
    at: 12/109
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: behran
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
