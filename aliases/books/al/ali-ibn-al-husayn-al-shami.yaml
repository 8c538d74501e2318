- id: al-adl-wa-l-tawhid-ali-ibn-al-husayn-al-shami
  name:
    ar: العدل والتوحيد لعلي بن الحسين الشامي
    en: al-Adl wa-l-Tawhid li-Ali ibn al-Husayn al-Shami
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/74
      for:
        - name
        - author
  review:
    status: model-labelled
