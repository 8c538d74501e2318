- id: tanbih-al-ghafilin-an-amal-al-jahilin
  name:
    ar: تنبيه الغافلين عن أعمال الجاهلين
    en: Tanbih al-Ghafilin an A'mal al-Jahilin
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 35453
      editor: عماد الدين عباس سعيد
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0814IbnNahhas.TanbihGhafilin
  sources:
    - work: kashf
      at: 1/487
      for:
        - name
        - author
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
  review:
    status: model-labelled
