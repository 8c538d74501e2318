- id: al-ilah-wa-l-tabia-wa-l-aql-wa-l-nubuwwa
  name:
    ar: الإله والطبيعة والعقل والنبوة
    en: al-Ilah wa-l-Tabi'a wa-l-Aql wa-l-Nubuwwa
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 10/233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qaid-fi-al-aqaid
  name:
    ar: القائد في العقائد
    en: al-Qa'id fi al-Aqa'id
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 10/233
      for:
        - name
        - author
  review:
    status: model-labelled
