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
      place: بيروت
      year: 1417/1997
  ids:
    openiti: 0377IbnAhmadJurjani.JuzIbnGhitrif
  sources:
    - work: openiti
      at: 0377IbnAhmadJurjani.JuzIbnGhitrif
      for:
        - author
    - work: shamela
      at: "13096"
      for:
        - name
        - author
  review:
    status: model-labelled
