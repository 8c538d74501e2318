- id: al-inala-al-ilmiyya
  name:
    ar: الإنالة العلمية
    en: al-Inala al-Ilmiyya
    translit: al-Inālah al-ʻilmīyah
  genres:
    - sufism
  prominence: 1
  ids:
    openiti: 0750IbnLuyunTujibi.InalaCilmiyya
  sources:
    - work: openiti
      at: 0750IbnLuyunTujibi.InalaCilmiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibda-al-malaha-wa-inha-al-rajaha
  name:
    ar: إبداء الملاحة وإنهاء الرجاحة في أصول صناعة الفلاحة
    en: Ibda al-Malaha wa-Inha al-Rajaha fi Usul Sina'at al-Filaha
    translit: Ibdāʼ al-malāḥah wa-inhāʼ al-rajāḥah fī uṣūl ṣināʻat al-filāḥah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibn-liyun
      for:
        - name
        - author
  review:
    status: model-labelled
