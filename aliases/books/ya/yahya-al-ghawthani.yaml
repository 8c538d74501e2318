- id: taysir-ahkam-al-tajwid
  name:
    ar: "تيسير أحكام التجويد: المستوى الأول"
    en: Taysir Ahkam al-Tajwid
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 688
  review:
    status: model-labelled
