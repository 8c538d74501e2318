- id: al-nubuwwa-istifa-wa-qudwa
  name:
    ar: "النبوة: اصطفاء وقدوة"
    en: al-Nubuwwa Istifa wa-Qudwa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 8966
  review:
    status: model-labelled
