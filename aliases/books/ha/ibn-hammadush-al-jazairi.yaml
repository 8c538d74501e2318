- id: lisan-al-maqal
  name:
    ar: لسان المقال في النبإ عن النسب والحسب والحال
    en: Lisan al-Maqal fi al-Naba an al-Nasab wa-l-Hasab wa-l-Hal
    translit: Lisān al-maqāl fī al-nabaʼ ʻan al-nasab wa-al-ḥasab wa-al-ḥāl
  genres:
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: ibn-hammadus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-rumuz-fi-bayan-al-ashab
  name:
    ar: كشف الرموز في بيان الأعشاب
    en: Kashf al-Rumuz fi Bayan al-A'shab
    translit: Kashf al-rumūz fī bayān al-aʻshāb
  genres:
    - medicine
  prominence: 2
  sources:
    - work: tdv
      at: ibn-hammadus
      for:
        - name
        - author
  review:
    status: model-labelled
