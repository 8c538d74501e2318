- id: al-madkhal-ila-taqwim-al-lisan
  name:
    ar: المدخل إلى تقويم اللسان
    en: al-Madkhal ila Taqwim al-Lisan
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 148096
  ids:
    openiti: 0577IbnHishamLakhmi.Madkhal
  review:
    status: model-labelled

- id: sharh-al-fasih
  name:
    ar: شرح الفصيح
    en: Sharh al-Fasih
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 20973
  relations:
    commentary-on:
      - fasih-thalab
  ids:
    openiti: 0577IbnHishamLakhmi.SharhFasih
  review:
    status: model-labelled
