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
  relations:
    abridgement-of:
      - tadhhib-tahdhib-al-kamal
  ids:
    openiti: 0923IbnCabdAllahKhazraji.KhulasatTadhhibTahdhibKamal
  review:
    status: model-labelled
