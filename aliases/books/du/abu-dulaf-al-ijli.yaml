- id: al-buzat-wa-al-sayd
  name:
    ar: البزاة والصيد
    en: al-Buzat wa-l-Sayd
    translit: al-Buzāh wa-al-ṣayd
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
    - work: idah
      at: 2/278
      for:
        - name
        - author
    - work: kahhala
      at: 8/109
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siyasat-al-muluk-li-abi-dulaf-al-ijli
  name:
    ar: سياسة الملوك لأبي دلف العجلي
    en: Siyasat al-Muluk li-Abi Dulaf al-Ijli
    translit: Siyāsat al-mulūk li-Abī Dulaf al-ʻIjlī
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
    - work: idah
      at: 2/32
      for:
        - name
        - author
    - work: kahhala
      at: 8/109
      for:
        - name
        - author
  review:
    status: model-labelled
