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
  review:
    status: model-labelled
