- id: al-uqud-al-luluiyya
  name:
    ar: العقود اللؤلؤية في تاريخ الدولة الرسولية
    en: al-Uqud al-Lu'lu'iyya
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - The Pearl-Strings
  editions:
    - shamela: 9233
      editor: محمد بسيوني عسل
      publisher: مركز الدراسات والبحوث اليمني
      place: صنعاء
      year: 1403/1983
      volumes: 2
  ids:
    openiti: 0812CaliKhazraji.CuqudLuluiyya
  sources:
    - work: hadiyya
      at: 1/728
      for:
        - author
    - work: kahhala
      at: 7/61
      for:
        - author
    - work: zirikli
      at: الخزرجي
      for:
        - name
        - author
  review:
    status: model-labelled
