- id: dalil-muallafat-mukhtar-al-susi
  name:
    ar: دليل مؤلفات مختار السوسي
    en: Dalil Mu'allafat Mukhtar al-Susi
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 611
  review:
    status: model-labelled
