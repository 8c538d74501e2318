- id: shams-allah-tushriq-ala-al-gharb
  name:
    ar: شمس الله تشرق على الغرب
    en: Shams Allah Tushriq ala al-Gharb
  language: de
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - فضل العرب على أوروبا
      - شمس العرب تسطع على الغرب
  translations:
    - language: de
      title: Allahs Sonne über dem Abendland
  editions:
    - shamela: 148532
      publisher: دار العلم العربي
      year: 1432
  review:
    status: model-labelled
