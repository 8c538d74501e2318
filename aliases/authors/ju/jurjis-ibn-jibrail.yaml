id: jurjis-ibn-jibrail
name:
  ar: جرجيس بن جبرائيل
  en: Jurjis ibn Jibra'il
died: about 152
prominence: 1
tradition: christian
fields:
  - physician
regions:
  - iran
  - iraq
ids:
  tdv: curcis-b-cibrail
sources:
  - work: tdv
    at: curcis-b-cibrail
    for:
      - name
review:
  status: model-labelled
