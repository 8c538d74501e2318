- id: takmilat-al-maajim-al-arabiyya
  name:
    ar: تكملة المعاجم العربية
    en: Takmilat al-Ma'ajim al-Arabiyya
  genres:
    - dictionaries
  prominence: 3
  aliases:
    popular-name:
      - Supplément aux dictionnaires arabes
  editions:
    - shamela: 15555
  review:
    status: model-labelled
