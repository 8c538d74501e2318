- id: juz-ibn-al-ghitrif
  name:
    ar: جزء ابن الغطريف
    en: Juz Ibn al-Ghitrif
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13096
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0377IbnAhmadJurjani.JuzIbnGhitrif
  review:
    status: model-labelled
