- id: al-ihtifal-fi-istifa-ma
  name:
    ar: الاحتفال في استيفاء ما للخيل من الأحوال
    en: al-Ihtifal fi Istifa ma li-l-Khayl min al-Ahwal
    translit: al-Iḥtifāl fī istīfāʼ mā lil-khayl min al-aḥwāl
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/126
      for:
        - name
        - author
    - work: idah
      at: 1/31
      for:
        - name
        - author
    - work: kahhala
      at: 9/318
      for:
        - name
        - author
  review:
    status: model-labelled
