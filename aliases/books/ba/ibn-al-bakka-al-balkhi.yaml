- id: ghawani-al-ashwaq-fi-maani-al-ushshaq
  name:
    ar: غواني الأشواق في معاني العشاق
    en: Ghawani al-Ashwaq fi Ma'ani al-Ushshaq
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/178
      for:
        - author
    - work: idah
      at: 2/151
      for:
        - author
  review:
    status: model-labelled

- id: al-tiraz-al-asma-ala-kanz-al-muamma
  name:
    ar: الطراز الأسمى على كنز المعمى
    en: al-Tiraz al-Asma ala Kanz al-Mu'amma
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/178
      for:
        - name
        - author
    - work: hadiyya
      at: 1/623
      for:
        - name
        - author
  review:
    status: model-labelled
