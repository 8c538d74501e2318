- id: khulasat-tadhhib-tahdhib-al-kamal
  name:
    ar: خلاصة تذهيب تهذيب الكمال
    en: Khulasat Tadhhib Tahdhib al-Kamal
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - خلاصة الخزرجي
  editions:
    - shamela: 5858
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      year: 1416
  relations:
    abridgement-of:
      - tadhhib-tahdhib-al-kamal
  ids:
    openiti: 0923IbnCabdAllahKhazraji.KhulasatTadhhibTahdhibKamal
  sources:
    - work: kahhala
      at: 1/288
      for:
        - author
  review:
    status: model-labelled
