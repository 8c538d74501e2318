id: mustafa-al-bakri
name:
  ar: مصطفى البكري
  en: Mustafa al-Bakri
died: 1162
prominence: 2
regions:
  - syria
  - egypt
aliases:
  full:
    - مصطفى بن كمال الدين
ids:
  openiti: 1162MustafaBakri
  viaf: "25475344"
  tdv: bekri-kutbuddin
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
