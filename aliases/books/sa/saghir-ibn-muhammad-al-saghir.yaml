- id: yanabi-al-minbar
  name:
    ar: ينابيع المنبر مجموعة خطب ومقالات المجموعة الأولى
    en: Yanabi al-Minbar
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 151152
  review:
    status: model-labelled
