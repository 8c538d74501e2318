- id: al-nahw-al-wadih
  name:
    ar: النحو الواضح في قواعد اللغة العربية
    en: al-Nahw al-Wadih
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - النحو الواضح
  editions:
    - shamela: 10018
  note: Written with Mustafa Amin.
  review:
    status: model-labelled

- id: al-balagha-al-wadiha
  name:
    ar: البلاغة الواضحة
    en: al-Balagha al-Wadiha
  genres:
    - rhetoric
  prominence: 3
  note: Written with Mustafa Amin.
  review:
    status: model-labelled
