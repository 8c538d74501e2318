- id: tadhkir-al-anam-bi-sunan-wa-adab-al-siyam
  name:
    ar: تذكير الأنام بسنن وآداب الصيام
    en: Tadhkir al-Anam bi-Sunan wa-Adab al-Siyam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 13269
      publisher: دار الإمام الشافعي
      year: 1435/2014
  review:
    status: model-labelled
