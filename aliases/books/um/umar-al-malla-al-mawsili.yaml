- id: wasilat-al-mutaabbidin-fi-sirat-sayyid-al-mursalin
  name:
    ar: وسيلة المتعبدين في سيرة سيد المرسلين
    en: Wasilat al-Muta'abbidin fi Sirat Sayyid al-Mursalin
  genres:
    - sira
  prominence: 2
  sources:
    - work: kahhala
      at: 7/309
      for:
        - name
        - author
    - work: hadiyya
      at: 1/784
      for:
        - name
        - author
    - work: idah
      at: 2/708
      for:
        - name
        - author
  review:
    status: model-labelled
