- id: al-madaris-al-falsafiyya
  name:
    ar: المدارس الفلسفية
    en: al-Madaris al-Falsafiyya
    translit: al-Madāris al-falsafīyah
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 1390AhmadFuadAhwani.MadarisFalsafiyya
  sources:
    - work: openiti
      at: 1390AhmadFuadAhwani.MadarisFalsafiyya
      for:
        - name
        - author
  review:
    status: model-labelled
