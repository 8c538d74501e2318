- id: taqwim-al-nazar
  name:
    ar: تقويم النظر في مسائل خلافية ذائعة
    en: Taqwim al-Nazar
  genres:
    - general-fiqh
  prominence: 1
  aliases:
    full-title:
      - تقويم النظر في مسائل خلافية ذائعة ونبذ مذهبية نافعة
  editions:
    - shamela: 6337
      editor: صالح بن ناصر بن صالح الخزيم
      publisher: مكتبة الرشد
  ids:
    openiti: 0592IbnCaliFakhrDinIbnDahhan.TaqwimNazar
  review:
    status: model-labelled
