- id: hiwar-maa-sadiqi-al-mulhid
  name:
    ar: حوار مع صديقي الملحد
    en: Hiwar ma'a Sadiqi al-Mulhid
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: rihlati-min-al-shakk-ila-al-iman
  name:
    ar: رحلتي من الشك إلى الإيمان
    en: Rihlati min al-Shakk ila al-Iman
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
