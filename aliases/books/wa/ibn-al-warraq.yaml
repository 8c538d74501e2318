- id: ilal-al-nahw
  name:
    ar: علل النحو
    en: Ilal al-Nahw
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 7003
      editor: محمود جاسم محمد الدرويش
      publisher: مكتبة الرشد
  ids:
    openiti: 0381IbnWarraq.CilalNahw
  review:
    status: model-labelled
