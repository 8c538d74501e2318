- id: al-mashyakha-al-kubra
  name:
    ar: المشيخة الكبرى
    en: al-Mashyakha al-Kubra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - مشيخة قاضي المارستان
      - أحاديث الشيوخ الثقات
  editions:
    - shamela: 26542
  ids:
    openiti: 0535QadiMaristan.Mashyakha
  review:
    status: model-labelled
