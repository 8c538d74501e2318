- id: aqsam-al-quran-wa-jawabuha
  name:
    ar: أقسام القرآن وجوابها
    en: Aqsam al-Qur'an wa-Jawabuha
    translit: Aqsām al-Qurʼān wa-jawābuhā
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 6/21
      for:
        - name
        - author
  review:
    status: model-labelled
