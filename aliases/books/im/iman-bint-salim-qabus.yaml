- id: al-istidrak-al-usuli
  name:
    ar: الاستدراك الأصولي دراسة تأصيلية تطبيقية
    en: al-Istidrak al-Usuli
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 133372
  review:
    status: model-labelled
