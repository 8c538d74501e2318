- id: abwab-al-jinan
  name:
    ar: أبواب الجنان
    en: Abwab al-Jinan
  language: fa
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 4/125
      for:
        - name
        - author
    - work: fihrist
      at: work_1299
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-muhammad-rafi-al-waiz-al-qazwini
  name:
    ar: ديوان محمد رفيع الواعظ القزويني
    en: Diwan Muhammad Rafi al-Wa'iz al-Qazwini
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20649
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
