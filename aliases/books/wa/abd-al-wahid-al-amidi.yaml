- id: ghurar-al-hikam-wa-durar-al-kalim
  name:
    ar: غرر الحكم ودرر الكلم
    en: Ghurar al-Hikam wa-Durar al-Kalim
    translit: Ghurar al-ḥikam wa-durar al-kalim
  genres:
    - literature
    - piety
  prominence: 3
  sources:
    - work: hadiyya
      at: 1/635
      for:
        - name
        - author
    - work: kahhala
      at: 6/213
      for:
        - name
        - author
    - work: fihrist
      at: work_895
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-kalam-fi-al-hikam-wa-l-ahkam
  name:
    ar: جواهر الكلام في الحكم والأحكام
    en: Jawahir al-Kalam fi al-Hikam wa-l-Ahkam
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/213
      for:
        - author
    - work: hadiyya
      at: 1/635
      for:
        - author
    - work: kashf
      at: 1/616
      for:
        - name
        - author
  review:
    status: model-labelled
