- id: amali-ahmad-ibn-isa
  name:
    ar: أمالي أحمد بن عيسى
    en: Amali Ahmad ibn Isa
  genres:
    - zaydi-fiqh
    - hadith-collections
  prominence: 2
  primary_hadith: true
  review:
    status: model-labelled
