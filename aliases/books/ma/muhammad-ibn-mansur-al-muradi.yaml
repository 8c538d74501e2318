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

- id: kitab-al-dhikr-li-muhammad-ibn-mansur-al-muradi
  name:
    ar: كتاب الذكر لمحمد بن منصور المرادي
    en: Kitab al-Dhikr li-Muhammad ibn Mansur al-Muradi
  genres:
    - piety
  prominence: 1
  ids:
    openiti: 0290IbnMansurMuradi.Dhikr
  sources:
    - work: openiti
      at: 0290IbnMansurMuradi.Dhikr
      for:
        - name
        - author
  review:
    status: model-labelled
