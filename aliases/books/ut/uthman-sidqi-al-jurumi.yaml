- id: al-wafiya-fi-al-tasrif-wa-l-nahw-wa-l-mantiq
  name:
    ar: الوافية في التصريف والنحو والمنطق
    en: al-Wafiya fi al-Tasrif wa-l-Nahw wa-l-Mantiq
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kahhala
      at: 6/256
      for:
        - name
        - author
    - work: hadiyya
      at: 1/661
      for:
        - author
      says:
        name: الوافية في الصرف والنحو والمنطق
  review:
    status: model-labelled
