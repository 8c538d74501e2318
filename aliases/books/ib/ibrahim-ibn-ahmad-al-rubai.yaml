- id: al-itibar-fi-ibtal-al-qiyas
  name:
    ar: الاعتبار في إبطال القياس
    en: al-I'tibar fi Ibtal al-Qiyas
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/4
      for:
        - name
        - author
    - work: hadiyya
      at: 1/6
      for:
        - name
        - author
  review:
    status: model-labelled
