- id: takmilat-al-maajim-al-arabiyya
  name:
    ar: تكملة المعاجم العربية
    en: Takmilat al-Ma'ajim al-Arabiyya
    translit: Takmilat al-maʻājim al-ʻArabīyah
  language: fr
  genres:
    - dictionaries
  prominence: 3
  aliases:
    popular-name:
      - Supplément aux dictionnaires arabes
  translations:
    - language: fr
      title: Supplément aux dictionnaires arabes
  editions:
    - shamela: 15555
  ids:
    openiti: 1300ReinhartDozy.TakmilatMacajimCarabiyya
  review:
    status: model-labelled
