- id: ras-mal-al-nadim
  name:
    ar: رأس مال النديم
    en: Ra's Mal al-Nadim
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
    - work: idah
      at: 1/546
      for:
        - name
        - author
  review:
    status: model-labelled
