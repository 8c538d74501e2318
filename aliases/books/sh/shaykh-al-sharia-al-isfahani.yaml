- id: al-qawl-al-surah-fi-al-bukhari-wa-sahihihi-al-jami
  name:
    ar: القول الصراح في البخاري وصحيحه الجامع
    en: al-Qawl al-Surah fi al-Bukhari wa-Sahihihi al-Jami
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 1339ShaykhSharicaIsbahani.QawlSurah
  sources:
    - work: openiti
      at: 1339ShaykhSharicaIsbahani.QawlSurah
      for:
        - name
        - author
  review:
    status: model-labelled
