- id: al-zahra-al-nayyira
  name:
    ar: الزهرة النيرة
    en: al-Zahra al-Nayyira
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 11/230
      for:
        - name
        - author
  review:
    status: model-labelled
