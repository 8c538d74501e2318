- id: al-fawaid-al-jaliyya-fi-nazm-al-risala-al-wadiyya
  name:
    ar: الفوائد الجلية في نظم الرسالة الوضعية
    en: al-Fawa'id al-Jaliyya fi Nazm al-Risala al-Wad'iyya
    translit: al-Fawāʼid al-jalīyah fī naẓm al-Risālah al-waḍʻīyah
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/363
      for:
        - name
        - author
    - work: kahhala
      at: 4/136
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minha-al-wahbiyya
  name:
    ar: المنحة الوهبية في الرد على الوهابية
    en: al-Minha al-Wahbiyya fi al-Radd ala al-Wahhabiyya
    translit: al-Minḥah al-wahbīyah fī al-radd ʻalá al-Wahhābīyah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/363
      for:
        - name
        - author
    - work: kahhala
      at: 4/136
      for:
        - name
        - author
  review:
    status: model-labelled
