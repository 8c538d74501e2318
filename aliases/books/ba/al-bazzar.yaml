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
      place: المدينة المنورة
      volumes: 18
  ids:
    openiti: 0292AbuBakrBazzar.BahrZakhkhar
  sources:
    - work: kashf
      at: 2/1682
      for:
        - author
  review:
    status: model-labelled
