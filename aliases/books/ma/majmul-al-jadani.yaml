- id: al-istidrak-al-fiqhi
  name:
    ar: الاستدراك الفقهي تأصيلا وتطبيقا
    en: al-Istidrak al-Fiqhi
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 132414
  review:
    status: model-labelled
