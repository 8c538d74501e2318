- id: al-hikma-al-baligha
  name:
    ar: الحكمة البالغة
    en: al-Hikma al-Baligha
    translit: al-Ḥikmah al-bālighah
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: tdv
      at: faruki-molla-mahmud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shams-al-bazigha
  name:
    ar: الشمس البازغة
    en: al-Shams al-Bazigha
    translit: al-Shams al-bāzighah
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/415
      for:
        - name
        - author
    - work: idah
      at: 2/55
      for:
        - name
        - author
    - work: kahhala
      at: 12/194
      for:
        - name
        - author
    - work: fihrist
      at: work_7349
      for:
        - name
        - author
  review:
    status: model-labelled
