- id: al-imam-al-jabari-shaykh-qurra-zamanihi
  name:
    ar: الإمام الجعبري شيخ قراء زمانه
    en: al-Imam al-Ja'bari Shaykh Qurra Zamanihi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 801
  review:
    status: model-labelled

- id: ward-al-taif-fi-sharh-rawdat-al-taraif
  name:
    ar: ورد الطائف في شرح روضة الطرائف في رسم المصحف
    en: Ward al-Ta'if fi Sharh Rawdat al-Tara'if
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 806
      publisher: دار طيبة الخضراء
      place: مكة المكرمة
      year: 1443/2021
  relations:
    commentary-on:
      - rawdat-al-taraif-fi-rasm-al-mushaf
  review:
    status: model-labelled
