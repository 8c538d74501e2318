- id: munazarat-al-haramayn-wa-munadalat-al-mahallayn
  name:
    ar: مناظرة الحرمين ومناضلة المحلين
    en: Munazarat al-Haramayn wa-Munadalat al-Mahallayn
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/265
      for:
        - name
        - author
    - work: hadiyya
      at: 1/725
      for:
        - author
    - work: kashf
      at: 2/1834
      for:
        - name
        - author
  review:
    status: model-labelled
