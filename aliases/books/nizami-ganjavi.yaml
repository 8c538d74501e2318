- id: khamsa-nizami
  name:
    ar: خمسة نظامي
    en: Khamsat Nizami
  genres:
    - poetry
  prominence: 4
  aliases:
    popular-name:
      - Panj Ganj
      - Khamsa of Nizami
    english-gloss:
      - The Five Treasures
  review:
    status: model-labelled

- id: layla-wa-majnun-nizami
  name:
    ar: ليلى والمجنون
    en: Layla wa al-Majnun
  genres:
    - poetry
  prominence: 4
  aliases:
    english-title:
      - Layla and Majnun
      - Layli and Majnun
  relations:
    part-of:
      - khamsa-nizami
  review:
    status: model-labelled
