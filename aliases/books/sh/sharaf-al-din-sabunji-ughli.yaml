- id: jarrahiyyah-i-ilkhaniyya
  name:
    ar: جراحية إيلخانية
    en: Jarrahiyyah-i Ilkhaniyya
    translit: Jarrāḥīyah-i Īlkhānīyah
  language: ota
  genres:
    - medicine
  prominence: 2
  sources:
    - work: tdv
      at: sabuncuoglu-serefeddin
      for:
        - name
        - author
  review:
    status: model-labelled
