- id: juz-muhammad-ibn-asim-al-thaqafi
  name:
    ar: جزء محمد بن عاصم الثقفي
    en: Juz Muhammad ibn Asim al-Thaqafi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9314
      editor: مفيد خالد عيد
      publisher: دار العاصمة
      place: الرياض
      year: 1409
  ids:
    openiti: 0262IbnCasimIsbahani.Juz
  sources:
    - work: kahhala
      at: 10/115
      for:
        - author
  review:
    status: model-labelled
