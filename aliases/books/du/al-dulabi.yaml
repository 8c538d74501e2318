- id: al-kuna-wa-al-asma-al-dulabi
  name:
    ar: الكنى والأسماء
    en: al-Kuna wa-l-Asma
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 13056
      editor: أبو قتيبة نظر محمد الفاريابي
      publisher: دار ابن حزم
      place: بيروت
      year: 1421/2000
      volumes: 3
  ids:
    openiti: 0310IbnAhmadDulabi.KunaWaAsma
  sources:
    - work: kahhala
      at: 8/255
      for:
        - name
        - author
    - work: zirikli
      at: الدولابي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhurriyya-al-tahira
  name:
    ar: الذرية الطاهرة
    en: al-Dhurriyya al-Tahira
  genres:
    - biography
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13019
      editor: سعد المبارك الحسن
      publisher: الدار السلفية
      place: الكويت
      year: 1407
  ids:
    openiti: 0310IbnAhmadDulabi.Dhariyya
  sources:
    - work: kashf
      at: 1/827
      for:
        - name
        - author
    - work: kahhala
      at: 8/255
      for:
        - name
        - author
  review:
    status: model-labelled
