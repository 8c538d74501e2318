- id: ikhtisar-kitab-aristutalis
  name:
    ar: اختصار كتاب أرسطوطاليس في المعمور من الأرض
    en: Ikhtisar Kitab Aristutalis fi al-Ma'mur min al-Ard
    translit: Ikhtiṣār Kitāb Arisṭūṭālīs fī al-maʻmūr min al-arḍ
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/807
      for:
        - name
        - author
    - work: kahhala
      at: 8/19
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-isaghuji
  name:
    ar: معاني إيساغوجي
    en: Ma'ani Isaghuji
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 8/19
      for:
        - name
        - author
    - work: hadiyya
      at: 1/807
      for:
        - name
        - author
  review:
    status: model-labelled
