- id: tuhfat-al-nazir-wa-ghunyat-al-dhakir
  name:
    ar: تحفة الناظر وغنية الذاكر في حفظ الشعائر وتغيير المناكر
    en: Tuhfat al-Nazir wa-Ghunyat al-Dhakir
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 18493
  ids:
    openiti: 0871MuhammadCuqbani.TuhfatNazir
  review:
    status: model-labelled
