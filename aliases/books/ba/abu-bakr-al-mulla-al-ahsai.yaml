- id: jami-tafasir-al-ahlam
  name:
    ar: جامع تفاسير الأحلام
    en: Jami Tafasir al-Ahlam
  genres:
    - other-sciences
  prominence: 1
  aliases:
    popular-name:
      - تنبيه الأفهام بتأويل الأحلام
  editions:
    - shamela: 10652
      publisher: دار الثقافة
  ids:
    openiti: 1270IbnMuhammadIhsaiHanafi.TanbihAfham
  review:
    status: model-labelled
