- id: tarikh-al-khulafa-al-rashidin-li-abd-al-wahhab-al-najjar
  name:
    ar: تاريخ الخلفاء الراشدين لعبد الوهاب النجار
    en: Tarikh al-Khulafa al-Rashidin li-Abd al-Wahhab al-Najjar
    translit: Tārīkh al-khulafāʼ al-rāshidīn li-ʻAbd al-Wahhāb al-Najjār
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 6/220
      for:
        - name
        - author
  review:
    status: model-labelled
