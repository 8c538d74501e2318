- id: al-bidaya-fi-usul-al-din
  name:
    ar: البداية في أصول الدين
    en: al-Bidaya fi Usul al-Din
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 2/171
      for:
        - author
  review:
    status: model-labelled
