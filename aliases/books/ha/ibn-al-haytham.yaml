- id: al-manazir
  name:
    ar: كتاب المناظر
    en: Kitab al-Manazir
    translit: Kitāb al-Manāẓir
  genres:
    - exact-sciences
  prominence: 4
  aliases:
    english-title:
      - The Optics of Ibn al-Haytham
    english-gloss:
      - Book of Optics
      - De Aspectibus
      - Opticae Thesaurus
  editions:
    - editor: عبد الحميد صبرة
      publisher: المجلس الوطني للثقافة والفنون والآداب
      place: الكويت
  ids:
    openiti: 0430IbnHaytham.Manazir
  sources:
    - work: kahhala
      at: 3/215
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shukuk-ala-batlamyus
  name:
    ar: الشكوك على بطلميوس
    en: al-Shukuk ala Batlamyus
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - Doubts Concerning Ptolemy
  sources:
    - work: fihrist
      at: work_3178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqala-fi-hayat-al-alam
  name:
    ar: مقالة في هيئة العالم
    en: Maqala fi Hay'at al-Alam
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - On the Configuration of the World
  sources:
    - work: hadiyya
      at: 2/68
      for:
        - name
        - author
  review:
    status: model-labelled
