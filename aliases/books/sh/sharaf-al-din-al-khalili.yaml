- id: al-talkhis-fi-marifat-awqat-al-salat-wa-jihat
  name:
    ar: التلخيص في معرفة أوقات الصلاة وجهة القبلة عند عدم الآلات
    en: al-Talkhis fi Ma'rifat Awqat al-Salat wa-Jihat al-Qibla inda Adam al-Alat
    translit: al-Talkhīṣ fī maʻrifat awqāt al-ṣalāh wa-jihat al-qiblah ʻinda ʻadam al-ālāt
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/480
      for:
        - name
        - author
    - work: kahhala
      at: 13/46
      for:
        - name
        - author
    - work: fihrist
      at: work_6669
      for:
        - name
        - author
  review:
    status: model-labelled
