- id: tarikh-shiraz-li-hibat-allah-ibn-abd-al-warith-al-shirazi
  name:
    ar: تاريخ شيراز لهبة الله بن عبد الوارث الشيرازي
    en: Tarikh Shiraz li-Hibat Allah ibn Abd al-Warith al-Shirazi
    translit: Tārīkh Shīrāz li-Hibat Allāh ibn ʻAbd al-Wārith al-Shīrāzī
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/296
      for:
        - name
        - author
    - work: hadiyya
      at: 2/504
      for:
        - name
        - author
    - work: kahhala
      at: 13/141
      for:
        - name
        - author
  review:
    status: model-labelled
