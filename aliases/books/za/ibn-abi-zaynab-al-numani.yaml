- id: al-ghayba-li-al-numani
  name:
    ar: الغيبة
    en: al-Ghayba
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - الغيبة للنعماني
  sources:
    - work: hadiyya
      at: 2/46
      for:
        - name
        - author
    - work: kahhala
      at: 8/195
      for:
        - name
        - author
  review:
    status: model-labelled
