- id: al-dawa-al-islamiyya-fi-ahdiha-al-makki
  name:
    ar: الدعوة الإسلامية في عهدها المكي مناهجها وغاياتها
    en: al-Da'wa-l-Islamiyya fi Ahdiha al-Makki
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11736
      publisher: دار القلم
  review:
    status: model-labelled
