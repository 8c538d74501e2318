id: yusuf-nabi
name:
  ar: يوسف نابي
  en: Yusuf Nabi
died: 1124
prominence: 2
regions:
  - anatolia
  - syria
ids:
  tdv: nabi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
