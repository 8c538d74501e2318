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
  sources:
    - work: openiti
      at: 1096YahyaShawi.TuhafRabbaniyya
      for:
        - author
    - work: shamela
      at: "36572"
      for:
        - name
        - author
  review:
    status: model-labelled
