- id: al-bushra-bi-akhbar-al-isra-wa-al-miraj-al-asra
  name:
    ar: البشرى بأخبار الإسراء والمعراج الأسرى
    en: al-Bushra bi-Akhbar al-Isra wa-l-Mi'raj al-Asra
    translit: al-Bushrá bi-akhbār al-isrāʼ wa-al-miʻrāj al-asrá
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/192
      for:
        - name
        - author
    - work: idah
      at: 1/184
      for:
        - name
        - author
    - work: kahhala
      at: 1/146
      for:
        - name
        - author
  review:
    status: model-labelled
