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
      editor: إحسان عباس
      publisher: دار صادر
      place: بيروت
      volumes: 7
    - editor: محمد محيي الدين عبد الحميد
      publisher: مكتبة النهضة المصرية
      place: القاهرة
      volumes: 6
  ids:
    openiti: 0681IbnKhallikan.WafayatAcyan
  sources:
    - work: kashf
      at: 2/2017
      for:
        - author
    - work: hadiyya
      at: 1/99
      for:
        - author
    - work: kahhala
      at: 2/59
      for:
        - author
  review:
    status: model-labelled
