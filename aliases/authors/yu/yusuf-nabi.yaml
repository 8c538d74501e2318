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
  - work: hadiyya
    at: 2/568
    for:
      - name
      - died
  - work: tdv
    at: nabi
    for:
      - died
review:
  status: model-labelled
