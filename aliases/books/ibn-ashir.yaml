- id: al-murshid-al-muin
  name:
    ar: المرشد المعين على الضروري من علوم الدين
    en: al-Murshid al-Mu'in
  genres:
    - maliki-fiqh
    - creed
  prominence: 3
  aliases:
    short-title:
      - المرشد المعين
    popular-name:
      - متن ابن عاشر
      - نظم ابن عاشر
    english-title:
      - The Guiding Helper
  note: "Shamela has no separate copy, but has a commentary on it: al-Durr al-Thamin wa al-Mawrid al-Ma'in."
  review:
    status: model-labelled
