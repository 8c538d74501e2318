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

- id: tasliyat-al-musab-an-firaq-al-ahbab
  name:
    ar: تسلية المصاب عن فراق الأحباب
    en: Tasliyat al-Musab an Firaq al-Ahbab
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 13/93
      for:
        - name
        - author
    - work: hadiyya
      at: 2/492
      for:
        - author
    - work: idah
      at: 1/287
      for:
        - name
        - author
  review:
    status: model-labelled
