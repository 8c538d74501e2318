- id: mawlid-al-barzanji
  name:
    ar: مولد البرزنجي
    en: Mawlid al-Barzanji
    translit: Mawlid al-Barzanjī
  genres:
    - sira
    - piety
  prominence: 4
  aliases:
    full-title:
      - عقد الجوهر في مولد النبي الأزهر
  translations:
    - language: id
      title: Maulid Barzanji
  review:
    status: model-labelled

- id: jaliyat-al-kurab-bi-ashab-sayyid-al-ajam-wa-l-arab
  name:
    ar: جالية الكرب بأصحاب سيد العجم والعرب
    en: Jaliyat al-Kurab bi-Ashab Sayyid al-Ajam wa-l-Arab
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/256
      for:
        - author
      says:
        name: جالية الكرب بأسماء سيد العجم والعرب
    - work: idah
      at: 1/349
      for:
        - name
        - author
  review:
    status: model-labelled
