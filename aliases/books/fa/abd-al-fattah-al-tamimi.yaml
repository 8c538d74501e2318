- id: al-fawaid-al-fattahiyya
  name:
    ar: الفوائد الفتاحية في فقه الحنفية
    en: al-Fawa'id al-Fattahiyya fi Fiqh al-Hanafiyya
    translit: al-Fawāʼid al-Fattāḥīyah fī fiqh al-Ḥanafīyah
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/595
      for:
        - name
        - author
    - work: idah
      at: 2/208
      for:
        - name
        - author
    - work: kahhala
      at: 5/278
      for:
        - name
        - author
  review:
    status: model-labelled
