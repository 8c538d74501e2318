- id: taysir-ahkam-al-tajwid
  name:
    ar: "تيسير أحكام التجويد: المستوى الأول"
    en: Taysir Ahkam al-Tajwid
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 688
      publisher: دار الغوثاني للدراسات القرآنية
      place: دمشق
      year: 1427/2006
  review:
    status: model-labelled
