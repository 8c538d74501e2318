- id: sifat-al-nabi
  name:
    ar: صفة النبي
    en: Sifat al-Nabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26430
      editor: أحمد البزرة
      publisher: دار المأمون للتراث
      year: 1423/2003
  sources:
    - work: kahhala
      at: 12/85
      for:
        - author
  review:
    status: model-labelled
