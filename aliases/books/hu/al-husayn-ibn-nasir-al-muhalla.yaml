- id: al-mawahib-al-qudsiyya-sharh-al-bawsiyya
  name:
    ar: المواهب القدسية شرح البوسية
    en: al-Mawahib al-Qudsiyya Sharh al-Bawsiyya
    translit: al-Mawāhib al-qudsīyah sharḥ al-Bawsīyah
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/323
      for:
        - name
        - author
    - work: idah
      at: 2/602
      for:
        - name
        - author
    - work: kahhala
      at: 4/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hasanat-al-zaman-fi-dhikr-ulama-al-awan
  name:
    ar: حسنة الزمان في ذكر علماء الأوان
    en: Hasanat al-Zaman fi Dhikr Ulama al-Awan
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 4/65
      for:
        - name
        - author
    - work: hadiyya
      at: 1/323
      for:
        - name
        - author
  review:
    status: model-labelled
