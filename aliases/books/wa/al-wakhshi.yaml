- id: al-wakhshiyyat-al-wakhshi
  name:
    ar: الوخشيات
    en: al-Wakhshiyyat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29984
      canonical: true
      reason: Part two; the other row holds part five.
    - shamela: 29991
      supplement: true
  ids:
    openiti: 0471IbnCaliBalkhi.Wakhshiyyat
  review:
    status: model-labelled
