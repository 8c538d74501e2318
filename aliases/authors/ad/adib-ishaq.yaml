id: adib-ishaq
name:
  ar: أديب إسحاق
  en: Adib Ishaq
  translit: Adīb Isḥāq
died: 1302
prominence: 2
fields:
  - litterateur
regions:
  - egypt
  - syria
ids:
  openiti: 1301AdibIshaq
sources:
  - work: openiti
    at: 1301AdibIshaq
    for:
      - name
review:
  status: model-labelled
