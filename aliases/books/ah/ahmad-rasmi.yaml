- id: khamilat-al-kubara
  name:
    ar: خميلة الكبراء
    en: Khamilat al-Kubara
    translit: Khamīlat al-kubarāʼ
  language: ota
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/179
      for:
        - name
        - author
    - work: idah
      at: 1/439
      for:
        - name
        - author
        - language
    - work: kahhala
      at: 1/134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiqat-al-ruasa
  name:
    ar: حديقة الرؤساء
    en: Hadiqat al-Ru'asa
  language: ota
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/134
      for:
        - name
        - author
    - work: hadiyya
      at: 1/179
      for:
        - name
        - author
    - work: idah
      at: 1/397
      for:
        - author
  review:
    status: model-labelled
