- id: al-sira-al-nabawiyya-ahmad-ibn-ismail-al-ibshiti
  name:
    ar: السيرة النبوية لأحمد بن إسماعيل الإبشيطي
    en: al-Sira al-Nabawiyya li-Ahmad ibn Isma'il al-Ibshiti
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/124
      for:
        - name
        - author
    - work: idah
      at: 2/34
      for:
        - name
        - author
  review:
    status: model-labelled
