- id: tuhfat-al-ayan
  name:
    ar: تحفة الأعيان بسيرة أهل عمان
    en: Tuhfat al-A'yan
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - تحفة الأعيان
  review:
    status: model-labelled

- id: jawhar-al-nizam
  name:
    ar: جوهر النظام في علمي الأديان والأحكام
    en: Jawhar al-Nizam
  genres:
    - ibadi-fiqh
  prominence: 2
  aliases:
    short-title:
      - جوهر النظام
  review:
    status: model-labelled
