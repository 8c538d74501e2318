- id: al-masail-al-fiqhiyya-allati-banaha-al-hanabila
  name:
    ar: المسائل الفقهية التي بناها الحنابلة في مذهبهم على الاحتجاج بمذهب الصحابي من أول كتاب النكاح إلى نهاية كتاب الإقرار
    en: al-Masa'il al-Fiqhiyya allati Banaha al-Hanabila
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 931
  review:
    status: model-labelled
