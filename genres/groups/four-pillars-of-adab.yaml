id: four-pillars-of-adab
name:
  ar: أركان الأدب الأربعة
  en: The Four Pillars of Adab
  translit: Arkan al-Adab al-Arba'a
prominence: 2
members:
  books:
    - adab-al-katib
    - al-kamil-al-mubarrad
    - al-bayan-wa-al-tabyin
    - amali-al-qali
aliases:
  known-as:
    - أصول الأدب الأربعة
note: The four books that Ibn Khaldun's teachers called the foundations of literary study.
review:
  status: model-labelled
