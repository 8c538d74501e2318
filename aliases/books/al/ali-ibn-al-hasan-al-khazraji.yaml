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
      editor: محمد بن علي الأكوع الحوالي
      publisher: مركز الدراسات والبحوث اليمني
  ids:
    openiti: 0812CaliKhazraji.CuqudLuluiyya
  review:
    status: model-labelled
