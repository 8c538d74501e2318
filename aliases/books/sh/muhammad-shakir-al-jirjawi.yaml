- id: al-qawl-al-fasl-fi-tarjamat-al-quran
  name:
    ar: القول الفصل في ترجمة القرآن الكريم إلى اللغات الأعجمية
    en: al-Qawl al-Fasl fi Tarjamat al-Qur'an al-Karim ila al-Lughat al-A'jamiyya
    translit: al-Qawl al-faṣl fī tarjamat al-Qurʼān al-karīm ilá al-lughāt al-aʻjamīyah
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/62
      for:
        - name
        - author
  review:
    status: model-labelled
