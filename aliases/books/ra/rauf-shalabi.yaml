- id: al-dawa-al-islamiyya-fi-ahdiha-al-makki
  name:
    ar: الدعوة الإسلامية في عهدها المكي مناهجها وغاياتها
    en: al-Da'wa al-Islamiyya fi Ahdiha al-Makki
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11736
  review:
    status: model-labelled
