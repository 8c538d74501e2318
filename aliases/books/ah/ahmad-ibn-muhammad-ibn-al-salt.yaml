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
      editor: نبيل سعد الدين جرار
      publisher: دار البشائر الإسلامية
      year: 1429/2008
  sources:
    - work: shamela
      at: "27098"
      for:
        - author
  review:
    status: model-labelled
