- id: al-awail-al-sunbuliyya
  name:
    ar: الأوائل السنبلية
    en: al-Awa'il al-Sunbuliyya
    translit: al-Awāʼil al-Sunbulīyah
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 1175MuhammadSacidSunbul.Awail
  sources:
    - work: openiti
      at: 1175MuhammadSacidSunbul.Awail
      for:
        - name
        - author
  review:
    status: model-labelled
