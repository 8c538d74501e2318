- id: al-mulakhkhas-al-fiqhi
  name:
    ar: الملخص الفقهي
    en: al-Mulakhkhas al-Fiqhi
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    english-title:
      - A Summary of Islamic Jurisprudence
  editions:
    - shamela: 11811
  review:
    status: model-labelled

- id: ianat-al-mustafid
  name:
    ar: إعانة المستفيد بشرح كتاب التوحيد
    en: I'anat al-Mustafid
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - إعانة المستفيد
  editions:
    - shamela: 8565
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: al-irshad-ila-sahih-al-itiqad
  name:
    ar: الإرشاد إلى صحيح الاعتقاد
    en: al-Irshad ila Sahih al-I'tiqad
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - Guide to Sound Creed
  editions:
    - shamela: 7529
  review:
    status: model-labelled
