- id: al-thamar-al-raiq-al-mujtana-min-al-hadaiq
  name:
    ar: الثمر الرائق المجتنى من الحدائق
    en: al-Thamar al-Ra'iq al-Mujtana min al-Hada'iq
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/179
      for:
        - name
        - author
  review:
    status: model-labelled
