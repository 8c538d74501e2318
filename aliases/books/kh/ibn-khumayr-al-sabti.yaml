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
      year: 1411/1990
  ids:
    openiti: 0614IbnAhmadIbnKhumayrSabti.TanzihAnbiya
  sources:
    - work: openiti
      at: 0614IbnAhmadIbnKhumayrSabti.TanzihAnbiya
      for:
        - author
    - work: shamela
      at: "6470"
      for:
        - name
        - author
  review:
    status: model-labelled
