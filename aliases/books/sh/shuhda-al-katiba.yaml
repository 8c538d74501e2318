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
  ids:
    openiti: 0574ShuhdaBintAhmad.Cumda
  review:
    status: model-labelled
