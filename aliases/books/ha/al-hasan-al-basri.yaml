- id: fadail-makka-al-hasan-al-basri
  name:
    ar: فضائل مكة والسكن فيها
    en: Fada'il Makka wa-l-Sakan fiha
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - فضائل مكة
  editions:
    - shamela: 5722
      editor: سامي مكي العاني
      publisher: مكتبة الفلاح
      place: الكويت
  ids:
    openiti: 0110HasanBasri.FadailMakka
  sources:
    - work: hadiyya
      at: 1/265
      for:
        - author
  review:
    status: model-labelled
