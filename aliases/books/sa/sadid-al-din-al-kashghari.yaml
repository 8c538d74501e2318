- id: munyat-al-musalli
  name:
    ar: منية المصلي وغنية المبتدي
    en: Munyat al-Musalli
    translit: Munyat al-muṣallī wa-ghunyat al-mubtadī
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - منية المصلي
  review:
    status: model-labelled
