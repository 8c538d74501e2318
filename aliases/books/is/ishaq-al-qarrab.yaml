- id: fadail-al-ramy
  name:
    ar: فضائل الرمي
    en: Fada'il al-Ramy
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10269
      editor: مشهور حسن محود سلمان
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1409/1989
  ids:
    openiti: 0429IbnIbrahimSarakhsiQarrab.FadailRamy
  sources:
    - work: openiti
      at: 0429IbnIbrahimSarakhsiQarrab.FadailRamy
      for:
        - author
    - work: shamela
      at: "10269"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasim-al-muhaj
  name:
    ar: نسيم المهج
    en: Nasim al-Muhaj
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 2/228
      for:
        - name
        - author
    - work: hadiyya
      at: 1/200
      for:
        - name
        - author
  review:
    status: model-labelled
