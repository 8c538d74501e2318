id: yuhanna-ibn-masawayh
name:
  ar: يوحنا بن ماسويه
  en: Yuhanna ibn Masawayh
  translit: Yūḥannā ibn Māsawayh
died: 243
prominence: 3
tradition: christian
fields:
  - physician
regions:
  - iraq
aliases:
  known-as:
    - ابن ماسويه
  exonym:
    - Mesue
ids:
  openiti: 0243YuhannaIbnMasawayh
  viaf: "112670997"
  tdv: yuhanna-b-maseveyh
sources:
  - work: kahhala
    at: 13/263
    for:
      - name
      - died
  - work: tdv
    at: yuhanna-b-maseveyh
    for:
      - name
      - died
review:
  status: model-labelled
