- id: durus-al-shaykh-nabil-al-awadi
  name:
    ar: دروس الشيخ نبيل العوضي
    en: Durus al-Shaykh Nabil al-Awadi
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7717
  review:
    status: model-labelled
