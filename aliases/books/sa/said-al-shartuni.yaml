- id: aqrab-al-mawarid
  name:
    ar: أقرب الموارد في فصح العربية والشوارد
    en: Aqrab al-Mawarid fi Fusah al-Arabiyya wa-l-Shawarid
    translit: Aqrab al-mawārid fī fuṣaḥ al-ʻArabīyah wa-al-shawārid
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/393
      for:
        - name
        - author
    - work: kahhala
      at: 4/226
      for:
        - name
        - author
    - work: tdv
      at: sertuni-said-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shihab-al-thaqib-fi-sinaat-al-katib
  name:
    ar: الشهاب الثاقب في صناعة الكاتب
    en: al-Shihab al-Thaqib fi Sina'at al-Katib
    translit: al-Shihāb al-thāqib fī ṣināʻat al-kātib
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/393
      for:
        - name
        - author
    - work: idah
      at: 2/60
      for:
        - name
        - author
    - work: kahhala
      at: 4/226
      for:
        - name
        - author
    - work: tdv
      at: sertuni-said-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled
