- id: al-jamahir-fi-al-nahw
  name:
    ar: الجماهر في النحو
    en: al-Jamahir fi al-Nahw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 13/6
      for:
        - name
        - author
  review:
    status: model-labelled
