- id: kanz-al-asrar-wa-lawaqih-al-afkar
  name:
    ar: كنز الأسرار ولواقح الأفكار
    en: Kanz al-Asrar wa-Lawaqih al-Afkar
    translit: Kanz al-asrār wa-lawāqiḥ al-afkār
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 2/1513
      for:
        - name
        - author
    - work: hadiyya
      at: 2/175
      for:
        - author
    - work: kahhala
      at: 10/34
      for:
        - author
    - work: fihrist
      at: work_1634
      for:
        - name
        - author
  review:
    status: model-labelled
