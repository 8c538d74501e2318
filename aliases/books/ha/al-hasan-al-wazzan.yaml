- id: wasf-ifriqiya
  name:
    ar: وصف إفريقيا
    en: Wasf Ifriqiya
  language: it
  genres:
    - geography
  prominence: 2
  aliases:
    english-title:
      - The History and Description of Africa
  sources:
    - work: kahhala
      at: 3/292
      for:
        - author
  review:
    status: model-labelled
