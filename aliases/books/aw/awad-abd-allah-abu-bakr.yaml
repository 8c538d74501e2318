- id: nizam-al-ithbat-fi-al-fiqh-al-islami
  name:
    ar: نظام الإثبات في الفقه الإسلامي
    en: Nizam al-Ithbat fi al-Fiqh al-Islami
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 23082
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
