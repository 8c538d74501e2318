- id: aqwam-al-masalik
  name:
    ar: أقوم المسالك في معرفة أحوال الممالك
    en: Aqwam al-Masalik
  genres:
    - governance
  prominence: 2
  aliases:
    english-title:
      - The Surest Path
  review:
    status: model-labelled
