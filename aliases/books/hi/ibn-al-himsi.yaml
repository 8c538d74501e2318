- id: hawadith-al-zaman
  name:
    ar: حوادث الزمان ووفيات الشيوخ والأقران
    en: Hawadith al-Zaman
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30023
  sources:
    - work: kahhala
      at: 2/138
      for:
        - name
        - author
  review:
    status: model-labelled
