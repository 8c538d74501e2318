- id: gharib-al-quran-wa-tafsiruh
  name:
    ar: غريب القرآن وتفسيره
    en: Gharib al-Qur'an wa-Tafsiruh
    translit: Gharīb al-Qurʼān wa-tafsīruh
  genres:
    - quranic-sciences
    - dictionaries
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/440
      for:
        - name
        - author
    - work: tdv
      at: yezidi-abdullah-b-yahya
      for:
        - name
        - author
  review:
    status: model-labelled
