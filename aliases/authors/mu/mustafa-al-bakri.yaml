id: mustafa-al-bakri
name:
  ar: مصطفى البكري
  en: Mustafa al-Bakri
born: 1099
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
  - work: kahhala
    at: 12/271
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/446
    for:
      - name
      - born
      - died
  - work: tdv
    at: bekri-kutbuddin
    for:
      - died
review:
  status: model-labelled
