- id: timurnama-abd-allah-hatifi
  name:
    ar: تيمورنامه
    en: Timurnama
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_9611
      for:
        - name
        - author
  review:
    status: model-labelled

- id: layla-va-majnun-li-abd-allah-hatifi
  name:
    ar: ليلى ومجنون لعبد الله هاتفي
    en: Layla va Majnun li-Abd Allah Hatifi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20434
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: khusraw-va-shirin-li-abd-allah-hatifi
  name:
    ar: خسرو وشيرين لعبد الله هاتفي
    en: Khusraw va Shirin li-Abd Allah Hatifi
  language: fa
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - شيرين وخسرو
  sources:
    - work: fihrist
      at: work_20158
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: haft-manzar
  name:
    ar: هفت منظر
    en: Haft Manzar
    translit: Haft manẓar
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_1507
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
