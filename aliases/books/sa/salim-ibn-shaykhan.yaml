- id: al-burhan-al-maruf-fi-mawazin-al-huruf
  name:
    ar: البرهان المعروف في موازين الحروف
    en: al-Burhan al-Ma'ruf fi Mawazin al-Huruf
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/381
      for:
        - name
        - author
    - work: idah
      at: 1/180
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-kalim-al-ulum
  name:
    ar: جوامع كلم العلوم في الصلاة على مداوي الكلوم
    en: Jawami Kalim al-Ulum fi al-Salat ala Mudawi al-Kulum
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/381
      for:
        - name
        - author
    - work: idah
      at: 1/374
      for:
        - name
        - author
  review:
    status: model-labelled
