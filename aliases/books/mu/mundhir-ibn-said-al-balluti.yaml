- id: al-ibana-an-haqaiq-usul-al-diyana
  name:
    ar: الإبانة عن حقائق أصول الديانة
    en: al-Ibana an Haqa'iq Usul al-Diyana
    translit: al-Ibānah ʻan ḥaqāʼiq uṣūl al-diyānah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/472
      for:
        - name
        - author
    - work: idah
      at: 1/7
      for:
        - name
        - author
    - work: kahhala
      at: 13/8
      for:
        - name
        - author
  review:
    status: model-labelled
