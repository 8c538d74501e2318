- id: shifa-al-saqam
  name:
    ar: شفاء السقام في نوادر الصلاة والسلام
    en: Shifa al-Saqam fi Nawadir al-Salat wa-l-Salam
    translit: Shifāʼ al-saqām fī nawādir al-ṣalāh wa-al-salām
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1050
      for:
        - name
        - author
    - work: hadiyya
      at: 1/417
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-halawa-al-sukkariyya
  name:
    ar: الحلاوة السكرية
    en: al-Halawa al-Sukkariyya
    translit: al-Ḥalāwah al-sukkarīyah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/417
      for:
        - name
        - author
    - work: idah
      at: 1/415
      for:
        - name
        - author
    - work: tdv
      at: asari
      for:
        - name
        - author
  review:
    status: model-labelled
