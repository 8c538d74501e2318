- id: al-adilla-wa-al-barahin-ala-hurmat-al-tadkhin
  name:
    ar: الأدلة والبراهين على حرمة التدخين
    en: al-Adilla wa-l-Barahin ala Hurmat al-Tadkhin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8725
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1397/1977
  review:
    status: model-labelled

- id: taha-husayn-hayatuhu-wa-adabuhu-fi-mizan-al-islam
  name:
    ar: طه حسين حياته وأدبه في ميزان الإسلام
    en: Taha Husayn Hayatuhu wa-Adabuhu fi Mizan al-Islam
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 12279
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1397/1977
      volumes: 1
  review:
    status: model-labelled
