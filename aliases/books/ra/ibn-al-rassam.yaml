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
  review:
    status: model-labelled
