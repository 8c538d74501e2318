- id: risalat-al-shams-ila-al-hilal
  name:
    ar: رسالة الشمس إلى الهلال
    en: Risalat al-Shams ila al-Hilal
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/8
      for:
        - author
      says:
        name: مبتدأ الارسال ورسالة الشمس إلى الهلال
    - work: idah
      at: 2/423
      for:
        - author
      says:
        name: مبتدا الارسال ورسالة الشمس إلى الهلال وهى قصيدة مسماة بمخمس الماء الورق النجمية
  review:
    status: model-labelled
