- id: al-tarbiya-al-islamiyya-usuluha-wa-manhajuha
  name:
    ar: التربية الإسلامية أصولها ومنهجها ومعلمها
    en: al-Tarbiya al-Islamiyya Usuluha wa-Manhajuha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11731
  review:
    status: model-labelled
