- id: al-sunna-wa-makanatuha
  name:
    ar: السنة ومكانتها في التشريع الإسلامي
    en: al-Sunna wa Makanatuha
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - السنة ومكانتها
    english-title:
      - The Sunnah and Its Role in Islamic Legislation
  editions:
    - shamela: 37638
      publisher: المكتب الإسلامي
      canonical: true
      reason: The fuller text of the two rows.
    - shamela: 37639
      publisher: الوراق
  review:
    status: model-labelled
