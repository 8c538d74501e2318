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

- id: thimar-al-asmar
  name:
    ar: ثمار الأسمار
    en: Thimar al-Asmar
  language: ota
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 1/179
      for:
        - author
    - work: hadiyya
      at: 1/171
      for:
        - name
        - author
  review:
    status: model-labelled
