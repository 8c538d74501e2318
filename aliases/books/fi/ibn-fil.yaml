- id: juz-ibn-fil
  name:
    ar: جزء ابن فيل
    en: Juz Ibn Fil
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26741
      editor: موسى إسماعيل البسيط
      publisher: مطبعة مسودي
      place: القدس
      year: 1421/2001
  ids:
    openiti: 0311IbnFilBalisi.Juz
  sources:
    - work: kahhala
      at: 3/196
      for:
        - author
  review:
    status: model-labelled
