- id: munyat-al-musalli-al-fatani
  name:
    ar: منية المصلي للفطاني
    en: Munyat al-Musalli lil-Fatani
  genres:
    - shafii-fiqh
  prominence: 2
  review:
    status: model-labelled
