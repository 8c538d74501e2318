- id: al-lami-al-sabih
  name:
    ar: اللامع الصبيح بشرح الجامع الصحيح
    en: al-Lami al-Sabih
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - اللامع الصبيح
  editions:
    - shamela: 18103
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0831ShamsDinBirmawi.Lamic
  review:
    status: model-labelled

- id: al-fawaid-al-saniyya-fi-sharh-al-alfiyya
  name:
    ar: الفوائد السنية في شرح الألفية
    en: al-Fawa'id al-Saniyya fi Sharh al-Alfiyya
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 32476
  ids:
    openiti: 0831ShamsDinBirmawi.FawaidSaniyya
  review:
    status: model-labelled
