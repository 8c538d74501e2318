- id: al-fuyudat-al-khalidiyya
  name:
    ar: الفيوضات الخالدية في المناقب الصاحبية
    en: al-Fuyudat al-Khalidiyya fi al-Manaqib al-Sahibiyya
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/248
      for:
        - name
        - author
    - work: idah
      at: 2/217
      for:
        - name
        - author
  review:
    status: model-labelled
