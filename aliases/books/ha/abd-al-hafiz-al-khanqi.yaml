- id: al-hikam-al-hafiziyya
  name:
    ar: الحكم الحفيظية
    en: al-Hikam al-Hafiziyya
    translit: al-Ḥikam al-Ḥafīẓīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/503
      for:
        - name
        - author
    - work: kahhala
      at: 5/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghanimat-al-muridin
  name:
    ar: غنيمة المريدين
    en: Ghanimat al-Muridin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/90
      for:
        - name
        - author
    - work: hadiyya
      at: 1/503
      for:
        - name
        - author
    - work: idah
      at: 2/148
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarif-bi-l-insan-al-kamil
  name:
    ar: التعريف بالإنسان الكامل
    en: al-Ta'rif bi-l-Insan al-Kamil
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/90
      for:
        - name
        - author
    - work: hadiyya
      at: 1/503
      for:
        - name
        - author
  review:
    status: model-labelled
