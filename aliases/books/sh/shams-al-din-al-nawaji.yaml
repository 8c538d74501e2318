- id: al-shifa-fi-badi-al-iktifa
  name:
    ar: الشفاء في بديع الاكتفاء
    en: al-Shifa fi Badi al-Iktifa
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 36073
      editor: محمود حسن أبو ناجي
      publisher: دار مكتبة الحياة
      place: بيروت
      year: 1403
      volumes: 1
  ids:
    openiti: 0859ShamsDinNawaji.ShifaFiBadicIktifa
  sources:
    - work: kashf
      at: 2/1054
      for:
        - name
        - author
    - work: hadiyya
      at: 2/200
      for:
        - name
        - author
    - work: kahhala
      at: 9/203
      for:
        - name
        - author
  review:
    status: model-labelled

- id: halbat-al-kumayt
  name:
    ar: حلبة الكميت
    en: Halbat al-Kumayt
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/687
      for:
        - name
        - author
    - work: hadiyya
      at: 2/200
      for:
        - name
        - author
    - work: kahhala
      at: 9/203
      for:
        - name
        - author
    - work: fihrist
      at: work_1420
      for:
        - name
        - author
  review:
    status: model-labelled
