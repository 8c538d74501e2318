- id: diwan-kalim
  name:
    ar: ديوان كليم
    en: Diwan Kalim
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shah-jahan-nama-kalim-al-kashani
  name:
    ar: شاه جهان نامه لكليم الكاشاني
    en: Shah Jahan Nama li-Kalim al-Kashani
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_20828
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
