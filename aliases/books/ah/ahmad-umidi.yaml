- id: majalis-al-awliya
  name:
    ar: مجالس الأولياء
    en: Majalis al-Awliya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 1/164
      for:
        - name
        - author
    - work: hadiyya
      at: 1/166
      for:
        - name
        - author
    - work: idah
      at: 2/429
      for:
        - name
        - author
  review:
    status: model-labelled
