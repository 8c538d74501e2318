- id: al-matali-al-nasriyya
  name:
    ar: المطالع النصرية للمطابع المصرية في الأصول الخطية
    en: al-Matali al-Nasriyya
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 97799
      editor: طه عبد المقصود
      publisher: مكتبة السنة
      place: القاهرة
      year: 1426/2005
  ids:
    openiti: 1291IbnShaykhNasrAzhariHurini.MatalicNasriyya
  sources:
    - work: idah
      at: 2/498
      for:
        - name
        - author
    - work: hadiyya
      at: 2/492
      for:
        - author
    - work: kahhala
      at: 13/93
      for:
        - name
        - author
  review:
    status: model-labelled
