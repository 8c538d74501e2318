- id: al-mawahib-al-ihsaniyya
  name:
    ar: المواهب الإحسانية في ترجمة الفاروق وذريته
    en: al-Mawahib al-Ihsaniyya fi Tarjamat al-Faruq wa-Dhurriyyatihi
    translit: al-Mawāhib al-iḥsānīyah fī tarjamat al-Fārūq wa-dhurrīyatihi
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/328
      for:
        - name
        - author
    - work: idah
      at: 2/600
      for:
        - author
      says:
        name: المواهب الاحسانية في تراجم العمرية
    - work: kahhala
      at: 4/18
      for:
        - name
        - author
  review:
    status: model-labelled
