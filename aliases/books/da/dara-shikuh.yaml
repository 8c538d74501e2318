- id: safinat-al-awliya
  name:
    ar: سفينة الأولياء
    en: Safinat al-Awliya
  language: fa
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: idah
      at: 2/17
      for:
        - name
        - author
    - work: fihrist
      at: work_7016
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-bahrayn-li-dara-shikuh
  name:
    ar: مجمع البحرين
    en: Majma al-Bahrayn
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - The Mingling of the Two Oceans
  review:
    status: model-labelled
