- id: wafayat-al-ayan
  name:
    ar: وفيات الأعيان وأنباء أبناء الزمان
    en: Wafayat al-A'yan
    translit: Wafayāt al-aʻyān wa-anbāʼ abnāʼ al-zamān
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - وفيات الأعيان
    english-title:
      - Ibn Khallikan's Biographical Dictionary
    english-gloss:
      - Deaths of Eminent Men
      - Obituaries of Eminent Men
      - Lives of Eminent Men
      - Deaths of Eminent Men and the Sons of the Epoch
  editions:
    - shamela: 1000
  ids:
    openiti: 0681IbnKhallikan.WafayatAcyan
  review:
    status: model-labelled
