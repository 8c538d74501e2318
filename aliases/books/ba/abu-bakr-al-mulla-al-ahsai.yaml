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
      place: الدوحة
      year: 1408/1988
      volumes: 1
  ids:
    openiti: 1270IbnMuhammadIhsaiHanafi.TanbihAfham
  sources:
    - work: shamela
      at: "10652"
      for:
        - name
        - author
  review:
    status: model-labelled
