id: abu-al-fath-ibn-barhan
name:
  ar: أبو الفتح ابن برهان
  en: Abu al-Fath Ibn Barhan
  translit: Abū al-Fatḥ Ibn Barhān
died: 518 or 520
prominence: 2
school: shafii
fields:
  - legal-theorist
regions:
  - iraq
aliases:
  known-as:
    - ابن برهان
  full:
    - أحمد بن علي بن محمد
  nisba:
    - البغدادي
ids:
  tdv: ibn-berhan
sources:
  - work: kahhala
    at: 2/22
    for:
      - name
    says:
      died: 520
  - work: hadiyya
    at: 1/82
    for:
      - name
    says:
      died: 520
  - work: tdv
    at: ibn-berhan
    for:
      - name
    says:
      died: 518
review:
  status: model-labelled
