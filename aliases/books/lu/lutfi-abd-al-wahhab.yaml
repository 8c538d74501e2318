- id: al-arab-fi-al-usur-al-qadima
  name:
    ar: العرب في العصور القديمة
    en: al-Arab fi al-Usur al-Qadima
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 8384
      publisher: دار المعرفة الجامعية
  review:
    status: model-labelled
