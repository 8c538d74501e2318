- id: al-nur-al-safir
  name:
    ar: النور السافر عن أخبار القرن العاشر
    en: al-Nur al-Safir
  genres:
    - biography
    - history
  prominence: 2
  aliases:
    short-title:
      - النور السافر
  editions:
    - shamela: 6676
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405
  sources:
    - work: hadiyya
      at: 1/601
      for:
        - name
        - author
    - work: kahhala
      at: 5/288
      for:
        - name
        - author
  review:
    status: model-labelled
