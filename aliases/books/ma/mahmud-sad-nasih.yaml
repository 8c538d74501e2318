- id: mawqif-al-khumayni-min-al-shia-wa-al-tashayyu
  name:
    ar: موقف الخميني من الشيعة والتشيع
    en: Mawqif al-Khumayni min al-Shi'a wa-l-Tashayyu
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 23087
      publisher: المطبعة الفنية
      place: القاهرة
      year: 1982 CE
  review:
    status: model-labelled
