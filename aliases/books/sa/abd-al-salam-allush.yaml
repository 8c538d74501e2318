- id: al-intiha-li-marifat-al-ahadith-allati-lam-yufti-biha-al-fuqaha
  name:
    ar: الانتهاء لمعرفة الأحاديث التي لم يفت بها الفقهاء
    en: al-Intiha li-Ma'rifat al-Ahadith allati lam Yufti biha al-Fuqaha
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 96948
      publisher: دار ابن حزم
      place: بيروت
      year: 1416/1996
  review:
    status: model-labelled
