- id: maani-al-quran-yunus-ibn-habib
  name:
    ar: معاني القرآن ليونس بن حبيب
    en: Ma'ani al-Qur'an li-Yunus ibn Habib
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/347
      for:
        - name
        - author
    - work: hadiyya
      at: 2/571
      for:
        - name
        - author
  review:
    status: model-labelled
