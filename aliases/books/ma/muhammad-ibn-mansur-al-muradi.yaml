- id: amali-ahmad-ibn-isa
  name:
    ar: أمالي أحمد بن عيسى
    en: Amali Ahmad ibn Isa
  genres:
    - zaydi-fiqh
    - hadith-collections
  prominence: 2
  primary_hadith: true
  sources:
    - work: ibn-al-nadim
      at: "244"
      for:
        - author
  review:
    status: model-labelled
