- id: al-raiq-bi-azhar-al-hadaiq
  name:
    ar: الرائق بأزهار الحدائق
    en: al-Ra'iq bi-Azhar al-Hada'iq
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 2/259
      for:
        - name
        - author
  review:
    status: model-labelled
