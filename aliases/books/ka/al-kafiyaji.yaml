- id: al-mukhtasar-fi-ilm-al-athar
  name:
    ar: المختصر في علم الأثر
    en: al-Mukhtasar fi Ilm al-Athar
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5975
      editor: علي زوين
      publisher: مكتبة الرشد
      place: الرياض
      year: 1407
  ids:
    openiti: 0879MuhyiDinKafiyaji.MukhtasarFiCilmAthar
  sources:
    - work: openiti
      at: 0879MuhyiDinKafiyaji.MukhtasarFiCilmAthar
      for:
        - author
    - work: shamela
      at: "5975"
      for:
        - name
        - author
  review:
    status: model-labelled
