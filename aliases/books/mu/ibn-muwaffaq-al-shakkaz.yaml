- id: al-muyassar-fi-al-qiraat-ibn-muwaffaq-al-shakkaz
  name:
    ar: الميسر في القراءات لابن موفق الشكاز
    en: al-Muyassar fi al-Qira'at li-Ibn Muwaffaq al-Shakkaz
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 9/248
      for:
        - name
        - author
  review:
    status: model-labelled
