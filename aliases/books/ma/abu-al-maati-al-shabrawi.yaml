- id: ithaf-al-arib-bi-sharh-al-ghaya-wa-al-taqrib
  name:
    ar: إتحاف الأريب بشرح الغاية والتقريب
    en: Ithaf al-Arib bi-Sharh al-Ghaya wa-l-Taqrib
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 279
      publisher: دار الريادة
      year: 1441/2020
  relations:
    commentary-on:
      - matn-abi-shuja
  review:
    status: model-labelled
