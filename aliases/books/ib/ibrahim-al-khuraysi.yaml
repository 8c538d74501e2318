- id: al-tanbihat-al-mukhtasara-sharh-al-wajibat-al-mutahattimat
  name:
    ar: التنبيهات المختصرة شرح الواجبات المتحتمات المعرفة
    en: al-Tanbihat al-Mukhtasara Sharh al-Wajibat al-Mutahattimat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7590
      publisher: دار الصميعي
      year: 1417/1997
  review:
    status: model-labelled
