- id: tuhfat-al-mujahidin-fi-al-amal-bi-l-mayadin
  name:
    ar: تحفة المجاهدين في العمل بالميادين
    en: Tuhfat al-Mujahidin fi al-Amal bi-l-Mayadin
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/151
      for:
        - name
        - author
    - work: hadiyya
      at: 1/839
      for:
        - name
        - author
    - work: kashf
      at: 1/373
      for:
        - name
        - author
  review:
    status: model-labelled
