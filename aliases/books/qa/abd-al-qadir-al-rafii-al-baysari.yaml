- id: ihya-al-qulub
  name:
    ar: إحياء القلوب
    en: Ihya al-Qulub
    translit: Iḥyāʼ al-qulūb
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/604
      for:
        - name
        - author
    - work: idah
      at: 1/38
      for:
        - name
        - author
    - work: kahhala
      at: 5/291
      for:
        - name
        - author
  review:
    status: model-labelled
