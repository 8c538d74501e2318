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
  ids:
    openiti: 0347IbnYunusSadafi.Tarikh
  review:
    status: model-labelled
