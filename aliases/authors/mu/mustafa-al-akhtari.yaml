id: mustafa-al-akhtari
name:
  ar: مصطفى الأختري
  en: Mustafa al-Akhtari
died: 968
prominence: 2
regions:
  - anatolia
ids:
  viaf: "230145003298761300111"
  tdv: ahteri
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
