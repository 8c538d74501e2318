- id: sharh-dalil-al-talib
  name:
    ar: شرح دليل الطالب
    en: Sharh Dalil al-Talib
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 803
      editor: أحمد بن عبد العزيز الجماز
      publisher: دار أطلس الخضراء
      place: الرياض
      year: 1436/2015
      volumes: 3
  relations:
    commentary-on:
      - dalil-al-talib
  sources:
    - work: shamela
      at: "803"
      for:
        - name
        - author
  review:
    status: model-labelled
