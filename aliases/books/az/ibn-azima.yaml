- id: al-farida-al-himsiyya
  name:
    ar: الفريدة الحمصية في شرح القصيدة الحصرية
    en: al-Farida al-Himsiyya fi Sharh al-Qasida al-Husriyya
    translit: al-Farīdah al-Ḥimṣīyah fī sharḥ al-Qaṣīdah al-Ḥuṣrīyah
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/89
      for:
        - name
        - author
    - work: idah
      at: 2/189
      for:
        - name
        - author
    - work: kahhala
      at: 10/152
      for:
        - name
        - author
  review:
    status: model-labelled
