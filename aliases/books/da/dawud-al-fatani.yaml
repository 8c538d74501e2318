- id: munyat-al-musalli-al-fatani
  name:
    ar: منية المصلي للفطاني
    en: Munyat al-Musalli li-l-Fatani
  language: ms
  genres:
    - shafii-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: bughyat-al-tullab
  name:
    ar: بغية الطلاب
    en: Bughyat al-Tullab
  language: ms
  genres:
    - shafii-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: furu-al-masail
  name:
    ar: فروع المسائل
    en: Furu al-Masa'il
  language: ms
  genres:
    - shafii-fiqh
  prominence: 2
  review:
    status: model-labelled
