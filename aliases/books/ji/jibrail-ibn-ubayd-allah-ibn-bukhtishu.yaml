- id: al-mutabaqa-bayna-aqwal-al-anbiya-wa-al-falasifa
  name:
    ar: المطابقة بين أقوال الأنبياء والفلاسفة
    en: al-Mutabaqa bayna Aqwal al-Anbiya wa-l-Falasifa
    translit: al-Muṭābaqah bayna aqwāl al-anbiyāʼ wa-al-falāsifah
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/250
      for:
        - name
        - author
    - work: kahhala
      at: 3/115
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kunnash-al-saghir-li-jibrail-ibn-ubayd-allah-ibn-bukhtishu
  name:
    ar: الكناش الصغير لجبرائيل بن عبيد الله بن بختيشوع
    en: al-Kunnash al-Saghir li-Jibra'il ibn Ubayd Allah ibn Bukhtishu
    translit: al-Kunnāsh al-ṣaghīr li-Jibrāʼīl ibn ʻUbayd Allāh ibn Bukhtīshūʻ
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/250
      for:
        - name
        - author
  review:
    status: model-labelled
