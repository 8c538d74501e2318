- id: al-tankil
  name:
    ar: التنكيل بما في تأنيب الكوثري من الأباطيل
    en: al-Tankil
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - التنكيل
  editions:
    - shamela: 337
      canonical: true
      reason: The text edited for the author's collected works.
    - shamela: 12767
      publisher: المكتب الإسلامي
  relations:
    study-of:
      - tanib-al-khatib
  review:
    status: model-labelled

- id: al-anwar-al-kashifa
  name:
    ar: الأنوار الكاشفة لما في كتاب أضواء على السنة
    en: al-Anwar al-Kashifa
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - الأنوار الكاشفة
  editions:
    - shamela: 339
      canonical: true
      reason: The text edited for the author's collected works.
    - shamela: 9463
      publisher: السلفية
  review:
    status: model-labelled
