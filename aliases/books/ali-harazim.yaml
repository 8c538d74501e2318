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
  note: The life and sayings of Ahmad al-Tijani, recorded by his disciple.
  review:
    status: model-labelled
