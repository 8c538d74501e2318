- id: al-suluk-li-abna-al-muluk
  name:
    ar: السلوك لأبناء الملوك
    en: al-Suluk li-Abna al-Muluk
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 12/201
      for:
        - name
        - author
    - work: hadiyya
      at: 2/417
      for:
        - name
        - author
    - work: idah
      at: 2/26
      for:
        - name
        - author
  review:
    status: model-labelled
