id: mustafa-al-akhtari
name:
  ar: مصطفى الأختري
  en: Mustafa al-Akhtari
died: 968
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن أحمد
ids:
  viaf: "230145003298761300111"
  tdv: ahteri
sources:
  - work: kahhala
    at: 12/240
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 2/434
    for:
      - name
      - died
  - work: tdv
    at: ahteri
    for:
      - died
review:
  status: model-labelled
