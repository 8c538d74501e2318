- id: bughyat-al-mutatawwi-fi-salat-al-tatawwu
  name:
    ar: بغية المتطوع في صلاة التطوع
    en: Bughyat al-Mutatawwi fi Salat al-Tatawwu
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9103
      publisher: دار الهجرة
      place: الرياض
      year: 1414/1994
  review:
    status: model-labelled
