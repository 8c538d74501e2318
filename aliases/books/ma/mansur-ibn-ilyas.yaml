- id: tashrih-i-mansuri
  name:
    ar: تشريح منصوري
    en: Tashrih-i Mansuri
  language: fa
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Mansur's Anatomy
  sources:
    - work: fihrist
      at: work_1806
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayah-i-mujahidiyyah
  name:
    ar: كفايه مجاهديه
    en: Kifayah-i Mujahidiyyah
    translit: Kifāyah-i Mujāhidīyah
  language: fa
  genres:
    - medicine
  prominence: 2
  aliases:
    popular-name:
      - كفايه منصوري
  sources:
    - work: fihrist
      at: work_1154
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_1865
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
