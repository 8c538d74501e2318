- id: al-tiryaq-bi-ahadith-qawwaha-al-albani
  name:
    ar: الترياق بأحاديث قواها الألباني وضعفها الحويني أبو إسحاق
    en: al-Tiryaq bi-Ahadith Qawwaha al-Albani
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 312
  review:
    status: model-labelled
