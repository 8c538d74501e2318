- id: sirat-al-wazir-ibn-hubayra
  name:
    ar: سيرة الوزير ابن هبيرة
    en: Sirat al-Wazir Ibn Hubayra
    translit: Sīrat al-Wazīr Ibn Hubayrah
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/241
      for:
        - author
  review:
    status: model-labelled
