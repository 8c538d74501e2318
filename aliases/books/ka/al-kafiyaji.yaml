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
  ids:
    openiti: 0879MuhyiDinKafiyaji.MukhtasarFiCilmAthar
  review:
    status: model-labelled
