- id: jawahir-al-durar-fi-nazm-mabadi-usul-ibn-badis
  name:
    ar: جواهر الدرر في نظم مبادئ أصول ابن باديس الأبر
    en: Jawahir al-Durar fi Nazm Mabadi Usul Ibn Badis
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 95661
      publisher: دار ابن حزم
      year: 1426/2005
  relations:
    versification-of:
      - mabadi-al-usul
  review:
    status: model-labelled
