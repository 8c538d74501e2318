- id: al-hadaiq-al-wardiyya-fi-haqaiq-ajilla-al-naqshabandiyya
  name:
    ar: الحدائق الوردية في حقائق أجلاء النقشبندية
    en: al-Hada'iq al-Wardiyya fi Haqa'iq Ajilla al-Naqshabandiyya
    translit: al-Ḥadāʼiq al-wardīyah fī ḥaqāʼiq ajillāʼ al-Naqshabandīyah
  genres:
    - biography
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/621
      for:
        - name
        - author
    - work: kahhala
      at: 6/170
      for:
        - name
        - author
  review:
    status: model-labelled
