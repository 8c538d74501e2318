- id: kitab-al-amr-wa-l-nahy-abd-allah-ibn-abd-al-rahman-al-sadafi
  name:
    ar: كتاب الأمر والنهي لعبد الله بن عبد الرحمن الصدفي
    en: Kitab al-Amr wa-l-Nahy li-Abd Allah ibn Abd al-Rahman al-Sadafi
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/70
      for:
        - name
        - author
  review:
    status: model-labelled
