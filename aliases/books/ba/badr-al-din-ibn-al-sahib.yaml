- id: al-mughith-fi-ilm-al-hadith
  name:
    ar: المغيث في علم الحديث
    en: al-Mughith fi Ilm al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/77
      for:
        - name
        - author
    - work: hadiyya
      at: 1/115
      for:
        - name
        - author
    - work: kashf
      at: 2/1755
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashih-al-hawi-badr-al-din-ibn-al-sahib
  name:
    ar: تصحيح الحاوي لبدر الدين ابن الصاحب
    en: Tashih al-Hawi li-Badr al-Din Ibn al-Sahib
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/77
      for:
        - name
        - author
    - work: hadiyya
      at: 1/115
      for:
        - name
        - author
  review:
    status: model-labelled
