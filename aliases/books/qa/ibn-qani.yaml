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
  ids:
    openiti: 0351IbnQanic.MucjamSahaba
  review:
    status: model-labelled
