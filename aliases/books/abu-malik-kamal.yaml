- id: sahih-fiqh-al-sunna
  name:
    ar: صحيح فقه السنة وأدلته وتوضيح مذاهب الأئمة
    en: Sahih Fiqh al-Sunna
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - صحيح فقه السنة
  editions:
    - shamela: 13619
  review:
    status: model-labelled
