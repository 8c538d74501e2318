id: abu-yahya-ibn-asim
name:
  ar: أبو يحيى ابن عاصم
  en: Abu Yahya Ibn Asim
  translit: Abū Yaḥyá Ibn ʻĀṣim
died: about 857
prominence: 2
school: maliki
fields:
  - jurist
  - litterateur
regions:
  - andalus
aliases:
  known-as:
    - ابن عاصم
  full:
    - محمد بن محمد بن محمد
  nisba:
    - القيسي
    - الغرناطي
ids:
  tdv: ibn-asim-ebu-yahya
sources:
  - work: kahhala
    at: 11/293
    for:
      - name
    says:
      died: 857
  - work: hadiyya
    at: 2/199
    for:
      - name
      - died
  - work: tdv
    at: ibn-asim-ebu-yahya
    for:
      - name
review:
  status: model-labelled
