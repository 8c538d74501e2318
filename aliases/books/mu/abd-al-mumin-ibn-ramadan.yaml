- id: bunyat-al-ghunya
  name:
    ar: بنية الغنية
    en: Bunyat al-Ghunya
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/631
      for:
        - name
        - author
  review:
    status: model-labelled
