- id: risalat-ibn-gharsiya-fi-al-shuubiyya
  name:
    ar: رسالة ابن غرسية في الشعوبية والردود عليها
    en: Risalat Ibn Gharsiya fi al-Shu'ubiyya
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - رسالة ابن غرسية
  editions:
    - shamela: 970
  review:
    status: model-labelled
