- id: risalat-al-jarsifi-fi-al-hisba
  name:
    ar: رسالة الجرسيفي في الحسبة
    en: Risalat al-Jarsifi fi al-Hisba
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 132434
      editor: ليفي بروفنسال
      publisher: مطبعة المعهد العلمي الفرنسي للآثار الشرقية
      place: القاهرة
      year: 1955 CE
  ids:
    openiti: 1214IbnCuthmanGarsifi.RisalaFiHisba
  sources:
    - work: openiti
      at: 1214IbnCuthmanGarsifi.RisalaFiHisba
      for:
        - author
    - work: shamela
      at: "132434"
      for:
        - author
  review:
    status: model-labelled
