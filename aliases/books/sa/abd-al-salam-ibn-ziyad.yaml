- id: al-matali-al-shamsiyya-fi-al-ajwiba-al-saniyya
  name:
    ar: المطالع الشمسية في الأجوبة السنية
    en: al-Matali al-Shamsiyya fi al-Ajwiba al-Saniyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 5/225
      for:
        - name
        - author
    - work: hadiyya
      at: 1/571
      for:
        - name
        - author
    - work: idah
      at: 2/498
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashnif-al-asma-bi-hukm-al-haraka-fi-al-dhikr-wa-l-sama
  name:
    ar: تشنيف الأسماع بحكم الحركة في الذكر والسماع
    en: Tashnif al-Asma bi-Hukm al-Haraka fi al-Dhikr wa-l-Sama
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/225
      for:
        - name
        - author
    - work: hadiyya
      at: 1/571
      for:
        - name
        - author
    - work: idah
      at: 1/291
      for:
        - name
        - author
  review:
    status: model-labelled
