- id: janah-al-salikin
  name:
    ar: جناح السالكين
    en: Janah al-Salikin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 8/155
      for:
        - name
        - author
    - work: hadiyya
      at: 1/839
      for:
        - name
        - author
    - work: idah
      at: 1/368
      for:
        - name
        - author
  review:
    status: model-labelled
