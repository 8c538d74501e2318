- id: musnad-al-bazzar
  name:
    ar: مسند البزار
    en: Musnad al-Bazzar
    translit: Musnad al-Bazzār
  genres:
    - hadith-collections
    - hadith-defects
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - البحر الزخار
  editions:
    - shamela: 12981
      publisher: مكتبة العلوم والحكم
  ids:
    openiti: 0292AbuBakrBazzar.BahrZakhkhar
  review:
    status: model-labelled
