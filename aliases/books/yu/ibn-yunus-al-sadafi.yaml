- id: tarikh-ibn-yunus
  name:
    ar: تاريخ ابن يونس المصري
    en: Tarikh Ibn Yunus al-Misri
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تاريخ ابن يونس
  editions:
    - shamela: 11686
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421
      volumes: 2
  ids:
    openiti: 0347IbnYunusSadafi.Tarikh
  sources:
    - work: shamela
      at: "11686"
      for:
        - name
        - author
  review:
    status: model-labelled
