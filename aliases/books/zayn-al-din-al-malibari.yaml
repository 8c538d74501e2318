- id: fath-al-muin
  name:
    ar: فتح المعين بشرح قرة العين بمهمات الدين
    en: Fath al-Mu'in
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - فتح المعين
  editions:
    - shamela: 11327
  review:
    status: model-labelled

- id: tuhfat-al-mujahidin
  name:
    ar: تحفة المجاهدين
    en: Tuhfat al-Mujahidin
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - تحفة المجاهدين في بعض أخبار البرتغاليين
  review:
    status: model-labelled
