- id: ahadith-fi-dhamm-al-kalam-wa-ahlihi
  name:
    ar: أحاديث في ذم الكلام وأهله
    en: Ahadith fi Dhamm al-Kalam wa-Ahlihi
  genres:
    - creed
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26462
      editor: ناصر بن عبد الرحمن بن محمد الجديع
      publisher: دار أطلس
      year: 1417/1996
  ids:
    openiti: 0454IbnAhmadRazi.AhadithFiDhammKalam
  sources:
    - work: openiti
      at: 0454IbnAhmadRazi.AhadithFiDhammKalam
      for:
        - author
    - work: shamela
      at: "26462"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-quran-wa-tilawatihi
  name:
    ar: فضائل القرآن وتلاوته
    en: Fada'il al-Qur'an wa-Tilawatihi
  genres:
    - quranic-sciences
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 1600
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 1415/1994
  ids:
    openiti: 0454IbnAhmadRazi.FadailQuran
  sources:
    - work: openiti
      at: 0454IbnAhmadRazi.FadailQuran
      for:
        - author
    - work: shamela
      at: "1600"
      for:
        - name
        - author
  review:
    status: model-labelled
