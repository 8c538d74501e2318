- id: muntakhab-al-lubab
  name:
    ar: منتخب اللباب
    en: Muntakhab al-Lubab
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
