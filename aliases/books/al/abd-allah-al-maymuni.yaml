- id: fadl-ilm-al-waqf-wa-al-ibtida
  name:
    ar: فضل علم الوقف والابتداء وحكم الوقف على رؤوس الآيات
    en: Fadl Ilm al-Waqf wa-l-Ibtida
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 36539
      publisher: دار القاسم
      place: الرياض
      year: 1424/2003
  review:
    status: model-labelled
