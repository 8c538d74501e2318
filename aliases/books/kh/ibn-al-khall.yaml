- id: tawjih-al-tanbih
  name:
    ar: توجيه التنبيه
    en: Tawjih al-Tanbih
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  sources:
    - work: hadiyya
      at: 2/93
      for:
        - author
      says:
        name: التوجيه في شرح التنبيه لأبي إسحاق الشيرازي من فروع الشافعية
  review:
    status: model-labelled
