- id: tabaqat-fuhul-al-shuara
  name:
    ar: طبقات فحول الشعراء
    en: Tabaqat Fuhul al-Shu'ara
  genres:
    - literature
    - biography
  prominence: 3
  aliases:
    short-title:
      - طبقات الشعراء
  editions:
    - shamela: 6738
  review:
    status: model-labelled
