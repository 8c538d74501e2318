- id: layla-va-majnun-li-maktabi-al-shirazi
  name:
    ar: ليلى ومجنون لمكتبي الشيرازي
    en: Layla va Majnun li-Maktabi al-Shirazi
    translit: Laylá va Majnūn li-Maktabī al-Shīrāzī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20436
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
