- id: musnad-abi-hurayra
  name:
    ar: مسند أبي هريرة
    en: Musnad Abi Hurayra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26592
  review:
    status: model-labelled
