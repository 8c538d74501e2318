- id: al-tuhaf-al-rabbaniyya
  name:
    ar: التحف الربانية في جواب الأسئلة اللمدانية
    en: al-Tuhaf al-Rabbaniyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36572
  ids:
    openiti: 1096YahyaShawi.TuhafRabbaniyya
  review:
    status: model-labelled
