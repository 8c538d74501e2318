- id: miftah-al-saidiyya
  name:
    ar: مفتاح السعيدية في شرح الألفية الحديثية
    en: Miftah al-Sa'idiyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96878
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  ids:
    openiti: 0844ShamsDinMisri.MiftahSacidiyya
  review:
    status: model-labelled
