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

- id: al-musnad-al-sahih-ala-sahih-al-bukhari-li-ibn-al-ghitrif
  name:
    ar: المسند الصحيح على صحيح البخاري لابن الغطريف
    en: al-Musnad al-Sahih ala Sahih al-Bukhari li-Ibn al-Ghitrif
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 8/254
      for:
        - name
        - author
  review:
    status: model-labelled
