- id: adab-al-muridin-al-suhrawardi
  name:
    ar: آداب المريدين
    en: Adab al-Muridin
    translit: Ādāb al-murīdīn
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - A Sufi Rule for Novices
  sources:
    - work: kashf
      at: 1/43
      for:
        - name
        - author
    - work: hadiyya
      at: 1/607
      for:
        - name
        - author
    - work: kahhala
      at: 5/311
      for:
        - name
        - author
  review:
    status: model-labelled
