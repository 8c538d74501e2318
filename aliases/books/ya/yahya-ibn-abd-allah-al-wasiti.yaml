- id: matali-al-anwar-al-nabawiyya
  name:
    ar: مطالع الأنوار النبوية في صفات خير البرية
    en: Matali al-Anwar al-Nabawiyya fi Sifat Khayr al-Bariyya
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 13/208
      for:
        - name
        - author
    - work: hadiyya
      at: 2/526
      for:
        - name
        - author
  review:
    status: model-labelled
