- id: sunan-al-darimi
  name:
    ar: سنن الدارمي
    en: Sunan al-Darimi
    translit: Sunan al-Dārimī
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - مسند الدارمي
  editions:
    - shamela: 21795
      editor: حسين سليم أسد
      canonical: true
      reason: Husayn Asad's edition, whose hadith numbers are usually cited.
    - shamela: 36114
      editor: مرزوق الزهراني
  ids:
    openiti: 0255CabdAllahDarimi.Sunan
  review:
    status: model-labelled
