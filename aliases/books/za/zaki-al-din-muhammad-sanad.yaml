- id: tanwir-al-adhhan-fi-al-radd-ala-muddai-tahrif-al-quran
  name:
    ar: تنوير الأذهان في الرد على مدعي تحريف القرآن
    en: Tanwir al-Adhhan fi al-Radd ala Mudda'i Tahrif al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 11/221
      for:
        - name
        - author
    - work: hadiyya
      at: 2/390
      for:
        - name
        - author
    - work: idah
      at: 1/332
      for:
        - name
        - author
  review:
    status: model-labelled
