- id: al-majmua-li-ibn-abdus-al-qayrawani
  name:
    ar: المجموعة لابن عبدوس القيرواني
    en: al-Majmu'a li-Ibn Abdus al-Qayrawani
    translit: al-Majmūʻah li-Ibn ʻAbdūs al-Qayrawānī
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/209
      for:
        - name
        - author
  review:
    status: model-labelled
