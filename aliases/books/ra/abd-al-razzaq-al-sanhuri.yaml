- id: al-wasit-fi-sharh-al-qanun-al-madani
  name:
    ar: الوسيط في شرح القانون المدني
    en: al-Wasit fi Sharh al-Qanun al-Madani
  genres:
    - general
  prominence: 2
  review:
    status: model-labelled

- id: masadir-al-haqq
  name:
    ar: مصادر الحق في الفقه الإسلامي
    en: Masadir al-Haqq
  genres:
    - fiqh-topics
  prominence: 2
  review:
    status: model-labelled
