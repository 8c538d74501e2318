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

- id: al-sunan-an-ahl-al-bayt
  name:
    ar: السنن عن أهل البيت
    en: al-Sunan an Ahl al-Bayt
    translit: al-Sunan ʻan Ahl al-Bayt
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kahhala
      at: 5/74
      for:
        - name
        - author
    - work: tdv
      at: ibn-kani
      for:
        - name
        - author
  review:
    status: model-labelled
