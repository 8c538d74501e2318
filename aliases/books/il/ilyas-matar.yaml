- id: al-uqud-al-durriyya-fi-tarikh-al-mamlaka-al-suriyya
  name:
    ar: العقود الدرية في تاريخ المملكة السورية
    en: al-Uqud al-Durriyya fi Tarikh al-Mamlaka al-Suriyya
    translit: al-ʻUqūd al-durrīyah fī tārīkh al-mamlakah al-Sūrīyah
  genres:
    - history
  prominence: 1
  sources:
    - work: idah
      at: 2/113
      for:
        - author
      says:
        name: العقود الدرية في تاريخ السورية
    - work: kahhala
      at: 2/313
      for:
        - name
        - author
  review:
    status: model-labelled
