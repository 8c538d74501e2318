- id: wis-wa-ramin
  name:
    ar: ويس ورامين
    en: Wis wa-Ramin
  language: fa
  genres:
    - poetry
  prominence: 2
  aliases:
    english-title:
      - Vis and Ramin
  review:
    status: model-labelled
