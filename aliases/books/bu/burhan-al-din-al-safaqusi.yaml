- id: al-mujid-fi-irab-al-quran-al-majid
  name:
    ar: المجيد في إعراب القرآن المجيد
    en: al-Mujid fi I'rab al-Qur'an al-Majid
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 95571
      editor: حاتم صالح الضامن
      publisher: دار ابن الجوزي
      year: 1430
  sources:
    - work: kashf
      at: 2/1607
      for:
        - name
        - author
    - work: hadiyya
      at: 1/15
      for:
        - name
        - author
  review:
    status: model-labelled
