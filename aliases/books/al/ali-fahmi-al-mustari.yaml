- id: tilbat-al-talib
  name:
    ar: طلبة الطالب في شرح لامية أبي طالب
    en: Tilbat al-Talib fi Sharh Lamiyyat Abi Talib
    translit: Ṭilbat al-ṭālib fī sharḥ Lāmīyat Abī Ṭālib
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 7/167
      for:
        - name
        - author
    - work: tdv
      at: ali-fehmi-cabic
      for:
        - name
        - author
  review:
    status: model-labelled
