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
  sources:
    - work: idah
      at: 1/114
      for:
        - name
        - author
    - work: kahhala
      at: 4/133
      for:
        - name
        - author
  review:
    status: model-labelled
