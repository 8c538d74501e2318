- id: kitab-al-hajj-abd-al-aziz-al-majishun
  name:
    ar: كتاب الحج
    en: Kitab al-Hajj
  genres:
    - fiqh-topics
  prominence: 1
  aliases:
    full-title:
      - كتاب الحج من كتب عبد العزيز بن عبد الله بن أبي سلمة الماجشون
  editions:
    - shamela: 26922
      editor: ميكلوش موراني
      publisher: دار ابن حزم
      place: بيروت
      year: 1428/2007
  ids:
    openiti: 0164MajishunMadani.Hajj
  review:
    status: model-labelled
