- id: tarikh-batarikat-al-kanisa-al-misriyya
  name:
    ar: تاريخ بطاركة الكنيسة المصرية
    en: Tarikh Batarikat al-Kanisa al-Misriyya
  attribution: disputed
  attribution_note: Modern scholars credit its compilation to Mawhub ibn Mansur.
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - History of the Patriarchs of the Coptic Church of Alexandria
  sources:
    - work: kahhala
      at: 4/205
      for:
        - author
  review:
    status: model-labelled
