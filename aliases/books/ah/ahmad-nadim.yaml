- id: diwan-nadim
  name:
    ar: ديوان نديم
    en: Diwan Nadim
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/171
      for:
        - author
  review:
    status: model-labelled

- id: sahaif-al-akhbar-ahmad-nadim
  name:
    ar: صحائف الأخبار لأحمد نديم
    en: Saha'if al-Akhbar li-Ahmad Nadim
  role: translator
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/171
      for:
        - name
        - author
  review:
    status: model-labelled
