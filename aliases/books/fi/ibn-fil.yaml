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
  ids:
    openiti: 0311IbnFilBalisi.Juz
  review:
    status: model-labelled
