id: shams-siraj-afif
name:
  ar: شمس سراج عفيف
  en: Shams Siraj Afif
died: after 801
prominence: 2
fields:
  - historian
regions:
  - south-asia
ids:
  tdv: semseddin-i-sirac-afif
sources:
  - work: tdv
    at: semseddin-i-sirac-afif
    for:
      - name
review:
  status: model-labelled
