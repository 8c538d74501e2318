- id: al-hadiyya-al-saidiyya
  name:
    ar: الهدية السعيدية
    en: al-Hadiyya al-Sa'idiyya
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kahhala
      at: 11/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-majud-fi-tahqiq-haqiqat-al-wujud
  name:
    ar: الروض المجود في تحقيق حقيقة الوجود
    en: al-Rawd al-Majud fi Tahqiq Haqiqat al-Wujud
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 11/130
      for:
        - name
        - author
    - work: idah
      at: 1/589
      for:
        - name
        - author
    - work: tdv
      at: fazl-i-hak-hayrabadi
      for:
        - name
        - author
  review:
    status: model-labelled
