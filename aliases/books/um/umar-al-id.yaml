- id: durus-al-shaykh-umar-al-id
  name:
    ar: دروس الشيخ عمر العيد
    en: Durus al-Shaykh Umar al-Id
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7733
  review:
    status: model-labelled

- id: sharh-lamiyyat-ibn-taymiyya
  name:
    ar: شرح لامية ابن تيمية
    en: Sharh Lamiyyat Ibn Taymiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7734
  review:
    status: model-labelled
