- id: jala-al-qalb-al-qasi
  name:
    ar: جلاء القلب القاسي بمحاسن سيدي المهدي الفاسي
    en: Jala al-Qalb al-Qasi bi-Mahasin Sayyidi al-Mahdi al-Fasi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/307
      for:
        - name
        - author
    - work: hadiyya
      at: 1/171
      for:
        - name
        - author
    - work: idah
      at: 1/363
      for:
        - name
        - author
  review:
    status: model-labelled
