- id: kamil-al-ziyarat
  name:
    ar: كامل الزيارات
    en: Kamil al-Ziyarat
    translit: Kāmil al-ziyārāt
  genres:
    - hadith-collections
    - piety
  prominence: 3
  primary_hadith: true
  ids:
    openiti: 0368IbnQulawayh.KamilZiyarat
  sources:
    - work: kahhala
      at: 3/146
      for:
        - author
  review:
    status: model-labelled
