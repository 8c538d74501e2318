- id: muntakhab-al-lubab
  name:
    ar: منتخب اللباب
    en: Muntakhab al-Lubab
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: idah
      at: 2/568
      for:
        - name
        - author
    - work: fihrist
      at: work_551
      for:
        - name
        - author
  review:
    status: model-labelled
