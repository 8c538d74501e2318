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
        - author
      says:
        name: أقرب الموارد إلى فصح العربية والشوارد في اللغة
    - work: kahhala
      at: 4/226
      for:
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

- id: al-sahm-al-saib-fi-takhtiat-ghunyat-al-talib
  name:
    ar: السهم الصائب في تخطئة غنية الطالب
    en: al-Sahm al-Sa'ib fi Takhti'at Ghunyat al-Talib
  genres:
    - grammar
  prominence: 1
  sources:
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

- id: hadaiq-al-manthur-wa-l-manzum
  name:
    ar: حدائق المنثور والمنظوم
    en: Hada'iq al-Manthur wa-l-Manzum
  genres:
    - literature
  prominence: 1
  sources:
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
