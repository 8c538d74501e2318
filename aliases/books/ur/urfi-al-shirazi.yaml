- id: diwan-urfi
  name:
    ar: ديوان عرفي
    en: Diwan Urfi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/414
      for:
        - author
    - work: fihrist
      at: work_453
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-abkar
  name:
    ar: مجمع الأبكار
    en: Majma al-Abkar
    translit: Majmaʻ al-abkār
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1596
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/414
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_2580
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: farhad-wa-shirin-urfi-al-shirazi
  name:
    ar: فرهاد وشيرين لعرفي الشيرازي
    en: Farhad wa-Shirin li-Urfi al-Shirazi
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_20322
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
