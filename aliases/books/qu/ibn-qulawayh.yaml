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

- id: al-juma-wa-l-jamaa-ibn-qulawayh
  name:
    ar: الجمعة والجماعة لابن قولويه
    en: al-Jum'a wa-l-Jama'a li-Ibn Qulawayh
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/146
      for:
        - name
        - author
  review:
    status: model-labelled
