- id: al-kawakib-al-durriyya-fi-al-funun-al-adabiyya
  name:
    ar: الكواكب الدرية في الفنون الأدبية
    en: al-Kawakib al-Durriyya fi al-Funun al-Adabiyya
    translit: al-Kawākib al-durrīyah fī al-funūn al-adabīyah
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kahhala
      at: 4/58
      for:
        - name
        - author
    - work: tdv
      at: huseyin-el-cisr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-hamidiyya
  name:
    ar: الرسالة الحميدية في حقيقة الديانة الإسلامية
    en: al-Risala al-Hamidiyya fi Haqiqat al-Diyana al-Islamiyya
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الرسالة الحميدية
  sources:
    - work: kahhala
      at: 4/58
      for:
        - name
        - author
    - work: idah
      at: 1/563
      for:
        - name
        - author
    - work: tdv
      at: huseyin-el-cisr
      for:
        - name
        - author
  review:
    status: model-labelled
