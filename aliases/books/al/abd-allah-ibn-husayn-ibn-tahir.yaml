- id: sullam-al-tawfiq
  name:
    ar: سلم التوفيق
    en: Sullam al-Tawfiq
    translit: Sullam al-tawfīq
  genres:
    - shafii-fiqh
    - piety
  prominence: 3
  aliases:
    full-title:
      - سلم التوفيق إلى محبة الله على التحقيق
    english-gloss:
      - The Ladder of Success
  sources:
    - work: hadiyya
      at: 1/481
      for:
        - name
        - author
    - work: kahhala
      at: 6/46
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silat-al-ahl-wa-l-aqrabin
  name:
    ar: صلة الأهل والأقربين
    en: Silat al-Ahl wa-l-Aqrabin
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/46
      for:
        - name
        - author
    - work: idah
      at: 2/70
      for:
        - name
        - author
  review:
    status: model-labelled
