- id: tarbiyat-salama-musa
  name:
    ar: تربية سلامة موسى
    en: Tarbiyat Salama Musa
  genres:
    - biography
  prominence: 2
  aliases:
    english-title:
      - The Education of Salama Musa
  review:
    status: model-labelled
