- id: al-tawdih-an-tawhid-al-khallaq
  name:
    ar: التوضيح عن توحيد الخلاق في جواب أهل العراق
    en: al-Tawdih an Tawhid al-Khallaq
  attribution: disputed
  attribution_note: Also printed under the name of Sulayman ibn Abd Allah Al al-Shaykh.
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7597
      publisher: دار طيبة
  review:
    status: model-labelled
