- id: al-tuhfa-fi-ilm-al-arabiyya
  name:
    ar: التحفة في علم العربية
    en: al-Tuhfa fi Ilm al-Arabiyya
    translit: al-Tuḥfah fī ʻilm al-ʻArabīyah
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 2/161
      for:
        - name
        - author
  review:
    status: model-labelled
