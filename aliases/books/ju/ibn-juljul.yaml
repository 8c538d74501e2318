- id: tabaqat-al-atibba-wa-al-hukama
  name:
    ar: طبقات الأطباء والحكماء
    en: Tabaqat al-Atibba wa-l-Hukama
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/396
      for:
        - author
    - work: kahhala
      at: 4/258
      for:
        - name
        - author
  review:
    status: model-labelled
