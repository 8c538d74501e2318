- id: sharh-al-maalim-fi-usul-al-fiqh
  name:
    ar: شرح المعالم في أصول الفقه
    en: Sharh al-Ma'alim fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 145168
  review:
    status: model-labelled
