- id: umdat-al-raid-wa-uddat-al-farid
  name:
    ar: عمدة الرائض وعدة الفارض
    en: Umdat al-Ra'id wa-Uddat al-Farid
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 1/181
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-hussab-fi-ilm-al-hisab
  name:
    ar: غنية الحساب في علم الحساب
    en: Ghunyat al-Hussab fi Ilm al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/181
      for:
        - name
        - author
  review:
    status: model-labelled
