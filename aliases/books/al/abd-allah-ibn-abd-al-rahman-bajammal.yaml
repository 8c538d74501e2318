- id: tanbih-al-thiqat
  name:
    ar: تنبيه الثقات على كثير من حقوق الأحياء والأموات
    en: Tanbih al-Thiqat ala Kathir min Huquq al-Ahya wa-l-Amwat
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 6/69
      for:
        - name
        - author
    - work: hadiyya
      at: 1/475
      for:
        - name
        - author
    - work: idah
      at: 1/324
      for:
        - name
        - author
  review:
    status: model-labelled
