- id: juz-al-jarkani
  name:
    ar: جزء الجركاني
    en: Juz al-Jarkani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9394
      editor: عبد العزيز بن مبارك بن سعد الحنوط
      publisher: دار ابن حزم
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0514IbnAhmadIsbahaniJarkani.Juz
  sources:
    - work: shamela
      at: "9394"
      for:
        - name
        - author
  review:
    status: model-labelled
