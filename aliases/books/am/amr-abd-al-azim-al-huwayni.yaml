- id: al-tiryaq-bi-ahadith-qawwaha-al-albani
  name:
    ar: الترياق بأحاديث قواها الألباني وضعفها الحويني أبو إسحاق
    en: al-Tiryaq bi-Ahadith Qawwaha al-Albani
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 312
      publisher: مكتبة دار الحجاز
      year: 1436
  review:
    status: model-labelled
