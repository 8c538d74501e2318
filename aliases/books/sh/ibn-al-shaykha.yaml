- id: ahadith-muntaqat-min-samaat-ibn-al-shaykha
  name:
    ar: أحاديث منتقاة من سماعات ابن الشيخة
    en: Ahadith Muntaqat min Sama'at Ibn al-Shaykha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29805
  ids:
    openiti: 0799IbnShaykha.Ahadith
  review:
    status: model-labelled

- id: shiar-al-abrar
  name:
    ar: شعار الأبرار في الأدعية والأذكار
    en: Shi'ar al-Abrar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9382
  ids:
    openiti: 0799IbnShaykha.ShicarAbrar
  review:
    status: model-labelled
