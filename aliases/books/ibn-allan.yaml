- id: dalil-al-falihin
  name:
    ar: دليل الفالحين لطرق رياض الصالحين
    en: Dalil al-Falihin
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - دليل الفالحين
  editions:
    - shamela: 140
  relations:
    commentary-on:
      - riyad-al-salihin
  review:
    status: model-labelled

- id: al-futuhat-al-rabbaniyya
  name:
    ar: الفتوحات الربانية على الأذكار النواوية
    en: al-Futuhat al-Rabbaniyya
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - الفتوحات الربانية
  editions:
    - shamela: 23625
  relations:
    commentary-on:
      - al-adhkar-al-nawawi
  review:
    status: model-labelled
