- id: abaq-al-rayahin-fi-sirat-dhi-al-janahayn
  name:
    ar: عبق الرياحين في سيرة ذي الجناحين
    en: Abaq al-Rayahin fi Sirat Dhi al-Janahayn
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30278
      publisher: مبرة الآل والأصحاب
      place: الكويت
      year: 1432/2011
  review:
    status: model-labelled
