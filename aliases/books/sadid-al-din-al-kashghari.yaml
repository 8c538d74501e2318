- id: munyat-al-musalli
  name:
    ar: منية المصلي وغنية المبتدي
    en: Munyat al-Musalli
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - منية المصلي
  review:
    status: model-labelled
