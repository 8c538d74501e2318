- id: matmah-al-anzar
  name:
    ar: مطمح الأنظار في تشخيص أمراض العين بالبحث بالمنظار
    en: Matmah al-Anzar fi Tashkhis Amrad al-Ayn bi-l-Bahth bi-l-Minzar
    translit: Maṭmaḥ al-anẓār fī tashkhīṣ amrāḍ al-ʻayn bi-al-baḥth bi-al-minẓār
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/386
      for:
        - name
        - author
    - work: idah
      at: 2/501
      for:
        - name
        - author
    - work: kahhala
      at: 9/171
      for:
        - name
        - author
  review:
    status: model-labelled
