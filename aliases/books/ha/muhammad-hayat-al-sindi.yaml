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
      year: 1419
  ids:
    openiti: 1163MuhammadHayatSindi.FathGhufur
  sources:
    - work: openiti
      at: 1163MuhammadHayatSindi.FathGhufur
      for:
        - author
    - work: shamela
      at: "1596"
      for:
        - name
        - author
  review:
    status: model-labelled
