- id: al-arbaun-al-buldaniyya-musafir-hajji
  name:
    ar: الأربعون البلدانية
    en: al-Arba'un al-Buldaniyya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30586
  ids:
    openiti: 0420IbnMuhammadDimashqi.ArbacunaBuldaniyya
  sources:
    - work: openiti
      at: 0420IbnMuhammadDimashqi.ArbacunaBuldaniyya
      for:
        - author
    - work: shamela
      at: "30586"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-arbain-fi-fadail-dhikr-rabb-al-alamin
  name:
    ar: كتاب الأربعين في فضائل ذكر رب العالمين
    en: Kitab al-Arba'in fi Fada'il Dhikr Rabb al-Alamin
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30587
  ids:
    openiti: 0420IbnMuhammadDimashqi.ArbacunaFiFadailDhikrRabb
  sources:
    - work: openiti
      at: 0420IbnMuhammadDimashqi.ArbacunaFiFadailDhikrRabb
      for:
        - author
    - work: shamela
      at: "30587"
      for:
        - name
        - author
  review:
    status: model-labelled
