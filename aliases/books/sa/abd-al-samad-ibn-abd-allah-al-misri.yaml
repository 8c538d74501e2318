- id: al-jawahir-al-saniyya-fi-al-nisba-wa-l-karamat-al-ahmadiyya
  name:
    ar: الجواهر السنية في النسبة والكرامات الأحمدية
    en: al-Jawahir al-Saniyya fi al-Nisba wa-l-Karamat al-Ahmadiyya
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/236
      for:
        - name
        - author
    - work: hadiyya
      at: 1/574
      for:
        - name
        - author
    - work: idah
      at: 1/377
      for:
        - name
        - author
  review:
    status: model-labelled
