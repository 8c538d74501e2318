- id: al-iktifa-bi-al-dawa
  name:
    ar: الاكتفاء بالدواء من خواص الأشياء
    en: al-Iktifa bi-l-Dawa min Khawass al-Ashya
    translit: al-Iktifāʼ bi-al-dawāʼ min khawāṣṣ al-ashyāʼ
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kashf
      at: 1/142
      for:
        - name
        - author
    - work: hadiyya
      at: 1/514
      for:
        - author
    - work: kahhala
      at: 5/125
      for:
        - author
  review:
    status: model-labelled
