- id: lawami-al-burhan-wa-qawati-al-bayan
  name:
    ar: لوامع البرهان وقواطع البيان
    en: Lawami al-Burhan wa-Qawati al-Bayan
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 9/261
      for:
        - name
        - author
    - work: hadiyya
      at: 2/102
      for:
        - name
        - author
  review:
    status: model-labelled
