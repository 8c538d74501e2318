- id: ray-al-fuqaha-al-saba
  name:
    ar: رأي الفقهاء السبعة
    en: Ra'y al-Fuqaha al-Sab'a
    translit: Raʼy al-fuqahāʼ al-sabʻah
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/512
      for:
        - name
        - author
    - work: kahhala
      at: 5/149
      for:
        - name
        - author
  review:
    status: model-labelled
