- id: balaghat-al-nisa
  name:
    ar: بلاغات النساء
    en: Balaghat al-Nisa
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - The Eloquence of Women
  editions:
    - shamela: 12848
      publisher: مطبعة مدرسة والدة عباس الأول
  ids:
    openiti: 0280IbnTayfur.BallaghatNisa
  review:
    status: model-labelled

- id: kitab-baghdad
  name:
    ar: كتاب بغداد
    en: Kitab Baghdad
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 5880
      editor: السيد عزت العطار الحسيني
      publisher: مكتبة الخانجي
  ids:
    openiti: 0280IbnTayfur.Baghdad
  review:
    status: model-labelled
