- id: al-faraj-bada-al-shidda-fi-tarikh-judda
  name:
    ar: الفرج بعد الشدة في تاريخ جدة
    en: al-Faraj Ba'da al-Shidda fi Tarikh Judda
    translit: al-Faraj baʻda al-shiddah fī tārīkh Juddah
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 2/186
      for:
        - name
        - author
    - work: kahhala
      at: 3/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-jamal-ala-jawab-al-sual
  name:
    ar: نور الجمال على جواب السؤال
    en: Nur al-Jamal ala Jawab al-Su'al
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 3/154
      for:
        - name
        - author
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 2/684
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-nisf-min-shaban-jamal-ibn-umar-al-makki
  name:
    ar: فضائل النصف من شعبان لجمال بن عمر المكي
    en: Fada'il al-Nisf min Sha'ban li-Jamal ibn Umar al-Makki
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 3/154
      for:
        - name
        - author
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 2/198
      for:
        - name
        - author
  review:
    status: model-labelled
