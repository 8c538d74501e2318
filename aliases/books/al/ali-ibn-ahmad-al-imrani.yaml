- id: al-ikhtiyarat-li-ali-ibn-ahmad-al-imrani
  name:
    ar: الاختيارات لعلي بن أحمد العمراني
    en: al-Ikhtiyarat li-Ali ibn Ahmad al-Imrani
    translit: al-Ikhtiyārāt li-ʻAlī ibn Aḥmad al-ʻImrānī
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/679
      for:
        - name
        - author
    - work: kahhala
      at: 7/22
      for:
        - name
        - author
  review:
    status: model-labelled
