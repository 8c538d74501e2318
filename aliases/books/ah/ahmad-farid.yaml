- id: tazkiyat-al-nufus
  name:
    ar: تزكية النفوس
    en: Tazkiyat al-Nufus
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10059
      publisher: دار العقيدة للتراث
      place: الإسكندرية
      year: 1413/1993
  review:
    status: model-labelled

- id: durus-al-shaykh-ahmad-farid
  name:
    ar: دروس الشيخ أحمد فريد
    en: Durus al-Shaykh Ahmad Farid
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7720
  review:
    status: model-labelled

- id: majalis-ramadan-ahmad-farid
  name:
    ar: مجالس رمضان
    en: Majalis Ramadan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37372
  review:
    status: model-labelled

- id: min-alam-al-salaf
  name:
    ar: من أعلام السلف
    en: Min A'lam al-Salaf
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 37370
  review:
    status: model-labelled
