- id: shifa-al-asrar-li-yahya-al-shirwani
  name:
    ar: شفاء الأسرار ليحيى الشرواني
    en: Shifa al-Asrar li-Yahya al-Shirwani
    translit: Shifāʼ al-asrār li-Yaḥyá al-Shirwānī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1049
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/528
      for:
        - name
        - author
  review:
    status: model-labelled
