- id: al-ilhad-wa-al-zulm-fi-al-masjid-al-haram
  name:
    ar: الإلحاد والظلم في المسجد الحرام بين الإرادة والتنفيذ
    en: al-Ilhad wa-l-Zulm fi al-Masjid al-Haram
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8766
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1998-1999 CE
  review:
    status: model-labelled

- id: al-mudarat-wa-atharuha-fi-al-alaqat-al-amma
  name:
    ar: المداراة وأثرها في العلاقات العامة بين الناس
    en: al-Mudarat wa-Atharuha fi al-Alaqat al-Amma
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8908
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
  review:
    status: model-labelled
