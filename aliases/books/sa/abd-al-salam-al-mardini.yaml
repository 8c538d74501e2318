- id: umm-al-ibar
  name:
    ar: أم العبر
    en: Umm al-Ibar
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 5/229
      for:
        - name
        - author
    - work: hadiyya
      at: 1/572
      for:
        - name
        - author
    - work: idah
      at: 1/127
      for:
        - name
        - author
  review:
    status: model-labelled
