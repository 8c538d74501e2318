- id: misbah-al-waqif
  name:
    ar: مصباح الواقف على رسوم المصاحف
    en: Misbah al-Waqif ala Rusum al-Masahif
    translit: Miṣbāḥ al-wāqif ʻalá rusūm al-maṣāḥif
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 2/1711
      for:
        - name
        - author
    - work: hadiyya
      at: 1/95
      for:
        - name
        - author
    - work: kahhala
      at: 2/160
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mubhira-fi-al-qiraat-al-ashr
  name:
    ar: المبهرة في القراءات العشر
    en: al-Mubhira fi al-Qira'at al-Ashr
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 2/160
      for:
        - name
        - author
    - work: kashf
      at: 2/1583
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-rifaq
  name:
    ar: هداية الرفاق
    en: Hidayat al-Rifaq
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/95
      for:
        - name
        - author
    - work: kashf
      at: 2/2030
      for:
        - name
        - author
  review:
    status: model-labelled
