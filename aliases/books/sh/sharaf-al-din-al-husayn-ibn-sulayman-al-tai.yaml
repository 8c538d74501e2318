- id: zahr-al-rabi-fi-ilm-al-badi
  name:
    ar: زهر الربيع في علم البديع
    en: Zahr al-Rabi fi Ilm al-Badi
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 4/11
      for:
        - name
        - author
    - work: hadiyya
      at: 1/315
      for:
        - name
        - author
    - work: kashf
      at: 2/960
      for:
        - name
        - author
  review:
    status: model-labelled
