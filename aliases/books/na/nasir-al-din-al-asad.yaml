- id: masadir-al-shir-al-jahili
  name:
    ar: مصادر الشعر الجاهلي
    en: Masadir al-Shi'r al-Jahili
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 2055
  review:
    status: model-labelled
