- id: al-usul-fi-al-nahw
  name:
    ar: الأصول في النحو
    en: al-Usul fi al-Nahw
    translit: al-Uṣūl fī al-naḥw
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 7365
      editor: عبد الحسين الفتلي
      publisher: مؤسسة الرسالة
      place: بيروت
      volumes: 3
  ids:
    openiti: 0316IbnSarrajNahwi.UsulFiNahw
  sources:
    - work: hadiyya
      at: 2/30
      for:
        - author
  review:
    status: model-labelled
