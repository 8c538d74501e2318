- id: al-mawhiba-al-ilahiyya-wa-l-atiyya-al-subhaniyya
  name:
    ar: الموهبة الإلهية والعطية السبحانية
    en: al-Mawhiba al-Ilahiyya wa-l-Atiyya al-Subhaniyya
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 13/317
      for:
        - name
        - author
    - work: hadiyya
      at: 2/570
      for:
        - name
        - author
  review:
    status: model-labelled
