- id: al-mabsut-fi-al-qiraat
  name:
    ar: المبسوط في القراءات العشر
    en: al-Mabsut fi al-Qira'at al-Ashr
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 36104
      editor: سبيع حمزة حاكمي
      publisher: مجمع اللغة العربية
  ids:
    openiti: 0381IbnHusaynNaysaburi.MabsutFiQiraatCashar
  review:
    status: model-labelled
