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
      publisher: دار المغني
      volumes: 4
      canonical: true
      reason: Husayn Asad's edition, whose hadith numbers are usually cited.
    - shamela: 36114
      editor: مرزوق الزهراني
      year: 1436/2015
      volumes: 2
  ids:
    openiti: 0255CabdAllahDarimi.Sunan
  sources:
    - work: kashf
      at: 2/1682
      for:
        - author
  review:
    status: model-labelled
