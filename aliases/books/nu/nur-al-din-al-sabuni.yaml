- id: al-bidaya-fi-usul-al-din
  name:
    ar: البداية في أصول الدين
    en: al-Bidaya fi Usul al-Din
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
