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
  review:
    status: model-labelled
