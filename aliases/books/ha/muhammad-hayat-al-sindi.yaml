- id: fath-al-ghafur
  name:
    ar: فتح الغفور في وضع الأيدي على الصدور
    en: Fath al-Ghafur
  genres:
    - fiqh-topics
  prominence: 1
  aliases:
    short-title:
      - فتح الغفور
  editions:
    - shamela: 1596
      editor: محمد ضياء الرحمن الأعظمي
      publisher: مكتبة الغرباء الأثرية
  ids:
    openiti: 1163MuhammadHayatSindi.FathGhufur
  review:
    status: model-labelled
