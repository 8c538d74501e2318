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
  ids:
    openiti: 1291IbnShaykhNasrAzhariHurini.MatalicNasriyya
  review:
    status: model-labelled
