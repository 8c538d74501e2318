- id: manhaj-al-dawa-wa-al-hisba
  name:
    ar: منهج الدعوة والحسبة بين أهل السنة وأهل البدعة
    en: Manhaj al-Da'wa wa-l-Hisba
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 30908
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
