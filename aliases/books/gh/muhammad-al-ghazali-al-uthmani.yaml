- id: hidayat-al-murid-fi-taqlib-al-abid
  name:
    ar: هداية المريد في تقليب العبيد
    en: Hidayat al-Murid fi Taqlib al-Abid
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 973
  review:
    status: model-labelled
