- id: kashf-taj-al-tarajim
  name:
    ar: كشف تاج التراجم من دائرة الجود والمراحم
    en: Kashf Taj al-Tarajim min Da'irat al-Jud wa-l-Marahim
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/179
      for:
        - name
        - author
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
  review:
    status: model-labelled
