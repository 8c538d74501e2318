- id: al-tawdih-an-tawhid-al-khallaq
  name:
    ar: التوضيح عن توحيد الخلاق في جواب أهل العراق
    en: al-Tawdih an Tawhid al-Khallaq
  attributed_to:
    - sulayman-ibn-abd-allah-al-al-shaykh
  attribution: disputed
  attribution_note: Also printed under the name of Sulayman ibn Abd Allah Al al-Shaykh.
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7597
      publisher: دار طيبة
      place: الرياض
      year: 1404/1984
  sources:
    - work: idah
      at: 1/338
      for:
        - name
      says:
        author: سليمان بن عبد الله بن محمد بن عبد الوهاب
  review:
    status: model-labelled
