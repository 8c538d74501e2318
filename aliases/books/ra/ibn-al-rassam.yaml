- id: al-arbain-min-al-ahadith-al-nabawiyya
  name:
    ar: الأربعين من الأحاديث النبوية
    en: al-Arba'in min al-Ahadith al-Nabawiyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13129
  ids:
    openiti: 0844IbnRassamHamawi.ArbacunaMinAhadithNabawiyya
  sources:
    - work: openiti
      at: 0844IbnRassamHamawi.ArbacunaMinAhadithNabawiyya
      for:
        - author
    - work: shamela
      at: "13129"
      for:
        - name
        - author
  review:
    status: model-labelled
