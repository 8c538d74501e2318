- id: al-taj-al-jami-li-al-usul
  name:
    ar: التاج الجامع للأصول
    en: al-Taj al-Jami li-l-Usul
    translit: al-Tāj al-jāmiʻ lil-uṣūl
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 751
      publisher: دار إحياء الكتب العربية
      year: 1381-1382/1961-1962
      volumes: 5
  review:
    status: model-labelled
