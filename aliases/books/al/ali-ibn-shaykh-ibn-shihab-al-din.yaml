- id: al-shajara-al-aliyya
  name:
    ar: الشجرة العلية
    en: al-Shajara al-Aliyya
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 7/108
      for:
        - name
        - author
  review:
    status: model-labelled
