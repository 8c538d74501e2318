- id: layla-wa-majnun-fuzuli
  name:
    ar: ليلى ومجنون فضولي
    en: Layla wa Majnun Fuduli
  genres:
    - poetry
  prominence: 3
  aliases:
    popular-name:
      - Leyla ile Mecnun
    english-title:
      - Leyla and Mejnun
  review:
    status: model-labelled
