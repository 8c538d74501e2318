- id: khizanat-al-adab-al-baghdadi
  name:
    ar: خزانة الأدب ولب لباب لسان العرب
    en: Khizanat al-Adab
  genres:
    - literature
    - grammar
  prominence: 4
  aliases:
    short-title:
      - خزانة الأدب
  editions:
    - shamela: 12732
  review:
    status: model-labelled

- id: sharh-abyat-mughni-al-labib
  name:
    ar: شرح أبيات مغني اللبيب
    en: Sharh Abyat Mughni al-Labib
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 150966
  relations:
    commentary-on:
      - mughni-al-labib
  review:
    status: model-labelled
