- id: al-ghayth-al-mari
  name:
    ar: الغيث المريع على زهر الربيع
    en: al-Ghayth al-Mari ala Zahr al-Rabi
    translit: al-Ghayth al-marīʻ ʻalá Zahr al-rabīʻ
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1214
      for:
        - name
        - author
    - work: hadiyya
      at: 2/210
      for:
        - name
        - author
  review:
    status: model-labelled
