- id: al-umda-min-al-fawaid-wa-al-athar-al-sihah
  name:
    ar: العمدة من الفوائد والآثار الصحاح في مشيخة شهدة
    en: al-Umda min al-Fawa'id wa-l-Athar al-Sihah
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    short-title:
      - مشيخة شهدة
  editions:
    - shamela: 7375
      editor: فوزي عبد المطلب
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1415/1994
  ids:
    openiti: 0574ShuhdaBintAhmad.Cumda
  sources:
    - work: shamela
      at: "7375"
      for:
        - author
  review:
    status: model-labelled
