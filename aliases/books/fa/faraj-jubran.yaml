- id: gharam-al-muluk
  name:
    ar: غرام الملوك
    en: Gharam al-Muluk
    translit: Gharām al-mulūk
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1379FarajJibran.GharamMuluk
  sources:
    - work: kahhala
      at: 13/410
      for:
        - name
        - author
    - work: openiti
      at: 1379FarajJibran.GharamMuluk
      for:
        - name
        - author
  review:
    status: model-labelled
