- id: al-tuhaf-sharh-al-zulaf
  name:
    ar: التحف شرح الزلف
    en: al-Tuhaf Sharh al-Zulaf
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: lawami-al-anwar-fi-jawami-al-ulum-wa-al-athar
  name:
    ar: لوامع الأنوار في جوامع العلوم والآثار
    en: Lawami al-Anwar fi Jawami al-Ulum wa-l-Athar
    translit: Lawāmiʻ al-anwār fī jawāmiʻ al-ʻulūm wa-al-āthār
  genres:
    - bibliography
  prominence: 1
  ids:
    openiti: 1428MajdDinMuayyadi.LawamicAnwar
  sources:
    - work: openiti
      at: 1428MajdDinMuayyadi.LawamicAnwar
      for:
        - name
        - author
  review:
    status: model-labelled
