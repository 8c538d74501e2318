- id: tuhfat-al-nazir-wa-ghunyat-al-dhakir
  name:
    ar: تحفة الناظر وغنية الذاكر في حفظ الشعائر وتغيير المناكر
    en: Tuhfat al-Nazir wa-Ghunyat al-Dhakir
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 18493
      editor: علي الشنوفي
      publisher: المعهد الثقافي الفرنسي
      place: دمشق
      year: 1967 CE
  ids:
    openiti: 0871MuhammadCuqbani.TuhfatNazir
  sources:
    - work: hadiyya
      at: 2/201
      for:
        - author
    - work: kahhala
      at: 11/202
      for:
        - author
  review:
    status: model-labelled
