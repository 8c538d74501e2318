- id: al-nubuwwa-istifa-wa-qudwa
  name:
    ar: "النبوة: اصطفاء وقدوة"
    en: al-Nubuwwa Istifa wa-Qudwa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 8966
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1390/1970
  review:
    status: model-labelled
