- id: al-hafawat-al-nadira
  name:
    ar: الهفوات النادرة
    en: al-Hafawat al-Nadira
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5363
      editor: صالح الأشتر
  ids:
    openiti: 0480IbnHilalSabi.HafawatNadira
  review:
    status: model-labelled
