- id: rasail-al-ashwaq-fi-wasail-al-ushshaq
  name:
    ar: رسائل الأشواق في وسائل العشاق
    en: Rasa'il al-Ashwaq fi Wasa'il al-Ushshaq
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/162
      for:
        - name
        - author
    - work: hadiyya
      at: 2/419
      for:
        - author
    - work: idah
      at: 1/571
      for:
        - author
  review:
    status: model-labelled
