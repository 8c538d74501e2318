- id: al-kharaj-li-ibn-sahl-al-ahwal
  name:
    ar: الخراج لابن سهل الأحول
    en: al-Kharaj li-Ibn Sahl al-Ahwal
    translit: al-Kharāj li-Ibn Sahl al-Aḥwal
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/51
      for:
        - name
        - author
    - work: kahhala
      at: 2/120
      for:
        - name
        - author
  review:
    status: model-labelled
