- id: bughyat-al-talib
  name:
    ar: بغية الطالب في شرح عقيدة ابن الحاجب
    en: Bughyat al-Talib fi Sharh Aqidat Ibn al-Hajib
    translit: Bughyat al-ṭālib fī sharḥ ʻAqīdat Ibn al-Ḥājib
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - aqidat-ibn-al-hajib
  sources:
    - work: kahhala
      at: 2/103
      for:
        - name
        - author
    - work: tdv
      at: ibn-zekri-et-tilimsani
      for:
        - name
        - author
  review:
    status: model-labelled
