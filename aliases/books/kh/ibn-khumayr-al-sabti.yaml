- id: tanzih-al-anbiya-amma-nasaba-ilayhim-huthalat-al-aghbiya
  name:
    ar: تنزيه الأنبياء عما نسب إليهم حثالة الأغبياء
    en: Tanzih al-Anbiya amma Nasaba ilayhim Huthalat al-Aghbiya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6470
      editor: محمد رضوان الداية
      publisher: دار الفكر المعاصر
  ids:
    openiti: 0614IbnAhmadIbnKhumayrSabti.TanzihAnbiya
  review:
    status: model-labelled
