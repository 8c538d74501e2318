- id: mafhum-al-dawla
  name:
    ar: مفهوم الدولة
    en: Mafhum al-Dawla
  genres:
    - governance
  prominence: 2
  review:
    status: model-labelled
