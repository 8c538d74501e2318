- id: subhat-al-marjan
  name:
    ar: سبحة المرجان في آثار هندستان
    en: Subhat al-Marjan
  genres:
    - biography
    - literature
  prominence: 2
  review:
    status: model-labelled
