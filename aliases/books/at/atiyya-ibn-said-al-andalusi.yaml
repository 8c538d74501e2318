- id: tajwiz-al-sama
  name:
    ar: تجويز السماع
    en: Tajwiz al-Sama
    translit: Tajwīz al-samāʻ
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/665
      for:
        - name
        - author
    - work: kahhala
      at: 6/286
      for:
        - name
        - author
  review:
    status: model-labelled
