- id: tahdhib-al-mudawwana
  name:
    ar: التهذيب في اختصار المدونة
    en: al-Tahdhib fi Ikhtisar al-Mudawwana
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    popular-name:
      - تهذيب المدونة
  editions:
    - shamela: 8487
  relations:
    abridgement-of:
      - al-mudawwana
  review:
    status: model-labelled
