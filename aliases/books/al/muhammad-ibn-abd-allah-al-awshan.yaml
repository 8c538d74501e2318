- id: ma-shaa-wa-lam-yathbut-fi-al-sira-al-nabawiyya
  name:
    ar: ما شاع ولم يثبت في السيرة النبوية
    en: Ma Sha'a wa-lam Yathbut fi al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 97932
      publisher: دار طيبة
      volumes: 1
  review:
    status: model-labelled
