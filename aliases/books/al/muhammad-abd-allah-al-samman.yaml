- id: hasan-al-banna-al-rajul-wa-al-fikra
  name:
    ar: "حسن البنا: الرجل والفكرة"
    en: Hasan al-Banna al-Rajul wa-l-Fikra
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 115123
      publisher: دار الاعتصام
      year: 1398/1978
      volumes: 1
  review:
    status: model-labelled
