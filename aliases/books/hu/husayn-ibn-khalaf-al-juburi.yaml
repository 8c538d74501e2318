- id: al-imam-abu-al-abbas-ibn-surayj-wa-arauhu-al-usuliyya
  name:
    ar: الإمام أبو العباس ابن سريج وآراؤه الأصولية
    en: al-Imam Abu al-Abbas Ibn Surayj wa-Ara'uhu al-Usuliyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 8771
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1409
  review:
    status: model-labelled
