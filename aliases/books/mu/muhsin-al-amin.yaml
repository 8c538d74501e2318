- id: ayan-al-shia
  name:
    ar: أعيان الشيعة
    en: A'yan al-Shi'a
    translit: Aʻyān al-Shīʻah
  genres:
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - Notables of the Shia
  sources:
    - work: kahhala
      at: 8/183
      for:
        - name
        - author
  review:
    status: model-labelled
