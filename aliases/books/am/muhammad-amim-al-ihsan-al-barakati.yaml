- id: al-tarifat-al-fiqhiyya
  name:
    ar: التعريفات الفقهية
    en: al-Ta'rifat al-Fiqhiyya
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 13939
  review:
    status: model-labelled

- id: qawaid-al-fiqh
  name:
    ar: قواعد الفقه
    en: Qawa'id al-Fiqh
  genres:
    - legal-maxims
  prominence: 2
  editions:
    - shamela: 6284
      publisher: الصدف ببلشرز
      place: كراتشي
      year: 1407/1986
  review:
    status: model-labelled
