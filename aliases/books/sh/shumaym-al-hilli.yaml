- id: anis-al-jalis
  name:
    ar: أنيس الجليس في التجنيس
    en: Anis al-Jalis fi al-Tajnis
    translit: Anīs al-jalīs fī al-tajnīs
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/703
      for:
        - name
        - author
    - work: kahhala
      at: 7/67
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-al-hikam-wa-mathalib-al-umam
  name:
    ar: مناقب الحكم ومثالب الأمم
    en: Manaqib al-Hikam wa-Mathalib al-Umam
    translit: Manāqib al-ḥikam wa-mathālib al-umam
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/703
      for:
        - name
        - author
    - work: idah
      at: 2/560
      for:
        - name
        - author
    - work: kahhala
      at: 7/67
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtara-fi-sharh-al-luma
  name:
    ar: المخترع في شرح اللمع
    en: al-Mukhtara fi Sharh al-Luma
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-luma-ibn-jinni
  sources:
    - work: hadiyya
      at: 1/703
      for:
        - name
        - author
    - work: idah
      at: 2/447
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lumasa-fi-sharh-al-hamasa
  name:
    ar: اللماسة في شرح الحماسة
    en: al-Lumasa fi Sharh al-Hamasa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/703
      for:
        - author
    - work: idah
      at: 2/408
      for:
        - name
        - author
  review:
    status: model-labelled
