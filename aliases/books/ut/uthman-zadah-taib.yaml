- id: hadiqat-al-wuzara
  name:
    ar: حديقة الوزراء
    en: Hadiqat al-Wuzara
    translit: Ḥadīqat al-wuzarāʼ
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/171
      for:
        - name
        - author
    - work: fihrist
      at: work_1402
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
