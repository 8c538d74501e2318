- id: ahkam-al-idtiba-wa-al-ramal-fi-al-tawaf
  name:
    ar: أحكام الاضطباع والرمل في الطواف
    en: Ahkam al-Idtiba wa-l-Ramal fi al-Tawaf
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12134
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled

- id: al-tamin-aqib-al-fatiha-fi-al-salat
  name:
    ar: التأمين عقب الفاتحة في الصلاة
    en: al-Ta'min Aqib al-Fatiha fi al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8802
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled
