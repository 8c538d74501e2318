- id: fawaid-ibn-al-salt-wa-abi-ahmad-al-faradi
  name:
    ar: فوائد ابن الصلت وأبي أحمد الفرضي
    en: Fawa'id Ibn al-Salt wa-Abi Ahmad al-Faradi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27098
  review:
    status: model-labelled
