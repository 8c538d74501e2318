- id: hafnat-rih
  name:
    ar: حفنة ريح
    en: Hafnat Rih
    translit: Ḥafnat rīḥ
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1379SacidTaqiDin.HafnatRih
  sources:
    - work: openiti
      at: 1379SacidTaqiDin.HafnatRih
      for:
        - name
        - author
  review:
    status: model-labelled
