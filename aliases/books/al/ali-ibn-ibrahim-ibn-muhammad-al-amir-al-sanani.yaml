- id: al-fath-al-ilahi
  name:
    ar: الفتح الإلهي في تنبيه اللاهي
    en: al-Fath al-Ilahi fi Tanbih al-Lahi
    translit: al-Fatḥ al-ilāhī fī tanbīh al-lāhī
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/774
      for:
        - author
    - work: kahhala
      at: 7/7
      for:
        - name
        - author
  review:
    status: model-labelled
