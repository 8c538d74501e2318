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
      editor: الشريف حاتم بن عارف العوني
      publisher: دار عالم الفوائد
      year: 1422
      volumes: 3
  ids:
    openiti: 0535QadiMaristan.Mashyakha
  sources:
    - work: openiti
      at: 0535QadiMaristan.Mashyakha
      for:
        - author
  review:
    status: model-labelled
