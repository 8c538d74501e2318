- id: rayy-al-zaman-fi-mutashabih-al-quran
  name:
    ar: ري الظمآن في متشابه القرآن
    en: Rayy al-Zam'an fi Mutashabih al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/72
      for:
        - name
        - author
    - work: hadiyya
      at: 1/460
      for:
        - name
        - author
    - work: idah
      at: 1/604
      for:
        - name
        - author
  review:
    status: model-labelled
