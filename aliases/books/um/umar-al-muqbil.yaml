- id: mawaiz-al-sahaba
  name:
    ar: مواعظ الصحابة
    en: Mawa'iz al-Sahaba
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17082
      publisher: مكتبة دار المنهاج
      place: الرياض
      year: 1435
  review:
    status: model-labelled
