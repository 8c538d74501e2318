- id: mujam-al-sahaba-ibn-qani
  name:
    ar: معجم الصحابة
    en: Mu'jam al-Sahaba
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 13178
      editor: صلاح بن سالم المصراتي
      publisher: مكتبة الغرباء الأثرية
      place: المدينة المنورة
      year: 1418
      volumes: 3
  ids:
    openiti: 0351IbnQanic.MucjamSahaba
  sources:
    - work: kahhala
      at: 5/74
      for:
        - name
        - author
  review:
    status: model-labelled
