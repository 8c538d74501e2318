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
  review:
    status: model-labelled
