- id: tabaqat-al-atibba-wa-al-hukama
  name:
    ar: طبقات الأطباء والحكماء
    en: Tabaqat al-Atibba wa-al-Hukama
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
