- id: al-masail-al-fiqhiyya-allati-alayha-al-fatwa
  name:
    ar: المسائل الفقهية التي عليها الفتوى عند متأخري الحنفية
    en: al-Masa'il al-Fiqhiyya allati alayha al-Fatwa
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1229
  review:
    status: model-labelled
