- id: umdat-al-muhtaj
  name:
    ar: عمدة المحتاج في علمي الأدوية والعلاج
    en: Umdat al-Muhtaj fi Ilmay al-Adwiya wa-l-Ilaj
    translit: ʻUmdat al-muḥtāj fī ʻilmay al-adwiyah wa-al-ʻilāj
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/189
      for:
        - name
        - author
    - work: kahhala
      at: 1/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawda-al-bahiyya-fi-mudawat-al-amrad-al-jildiyya
  name:
    ar: الروضة البهية في مداواة الأمراض الجلدية
    en: al-Rawda al-Bahiyya fi Mudawat al-Amrad al-Jildiyya
    translit: al-Rawḍah al-bahīyah fī mudāwāt al-amrāḍ al-jildīyah
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/189
      for:
        - name
        - author
    - work: idah
      at: 1/593
      for:
        - name
        - author
    - work: kahhala
      at: 1/194
      for:
        - name
        - author
  review:
    status: model-labelled
