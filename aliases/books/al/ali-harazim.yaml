- id: jawahir-al-maani
  name:
    ar: جواهر المعاني وبلوغ الأماني
    en: Jawahir al-Ma'ani
    translit: Jawāhir al-maʻānī wa-bulūgh al-amānī
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - جواهر المعاني
    english-gloss:
      - The Jewels of Meanings
      - Pearls of Meanings
  note: The life and sayings of Ahmad al-Tijani, recorded by his disciple.
  sources:
    - work: idah
      at: 1/380
      for:
        - name
        - author
  review:
    status: model-labelled
