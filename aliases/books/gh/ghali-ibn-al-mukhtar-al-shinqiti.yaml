- id: wasilat-al-khalil
  name:
    ar: وسيلة الخليل إلى بعوث صاحب الإكليل
    en: Wasilat al-Khalil ila Bu'uth Sahib al-Iklil
    translit: Wasīlat al-khalīl ilá buʻūth ṣāḥib al-iklīl
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 8/37
      for:
        - name
        - author
  review:
    status: model-labelled
