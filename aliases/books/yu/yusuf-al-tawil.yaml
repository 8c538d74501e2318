- id: al-hamla-al-salibiyya-ala-al-alam-al-islami-wa-al-alam
  name:
    ar: الحملة الصليبية على العالم الإسلامي والعالم
    en: al-Hamla al-Salibiyya ala al-Alam al-Islami wa-l-Alam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36505
      publisher: صوت القلم العربي
      year: 1431/2010
      volumes: 4
  review:
    status: model-labelled
