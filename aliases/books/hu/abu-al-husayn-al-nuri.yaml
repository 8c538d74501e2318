- id: maqamat-al-qulub
  name:
    ar: مقامات القلوب
    en: Maqamat al-Qulub
    translit: Maqāmāt al-qulūb
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1787
      for:
        - name
        - author
    - work: hadiyya
      at: 1/55
      for:
        - name
        - author
    - work: kahhala
      at: 2/166
      for:
        - name
        - author
  review:
    status: model-labelled
