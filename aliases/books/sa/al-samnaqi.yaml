- id: khizanat-al-muftin
  name:
    ar: خزانة المفتين
    en: Khizanat al-Muftin
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 637
  review:
    status: model-labelled
