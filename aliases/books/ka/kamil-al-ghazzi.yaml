- id: nahr-al-dhahab-fi-tarikh-halab
  name:
    ar: نهر الذهب في تاريخ حلب
    en: Nahr al-Dhahab fi Tarikh Halab
  genres:
    - history
    - geography
  prominence: 2
  editions:
    - shamela: 11788
      publisher: دار القلم
      place: حلب
      year: 1419
      volumes: 3
  ids:
    openiti: 1351IbnHusaynGhazzi.NahrDhahab
  sources:
    - work: kahhala
      at: 8/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jala-al-zulma-fi-huquq-ahl-al-dhimma
  name:
    ar: جلاء الظلمة في حقوق أهل الذمة
    en: Jala al-Zulma fi Huquq Ahl al-Dhimma
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 8/140
      for:
        - name
        - author
    - work: idah
      at: 1/363
      for:
        - name
        - author
  review:
    status: model-labelled
