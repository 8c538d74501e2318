- id: al-riyad-al-adabiyya
  name:
    ar: الرياض الأدبية
    en: al-Riyad al-Adabiyya
    translit: al-Riyāḍ al-adabīyah
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/934
      for:
        - name
        - author
    - work: hadiyya
      at: 1/400
      for:
        - name
        - author
    - work: kahhala
      at: 4/278
      for:
        - name
        - author
  review:
    status: model-labelled
