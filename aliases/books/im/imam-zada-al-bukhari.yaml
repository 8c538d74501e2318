- id: uqud-al-aqaid-fi-funun-al-fawaid
  name:
    ar: عقود العقائد في فنون الفوائد
    en: Uqud al-Aqa'id fi Funun al-Fawa'id
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/116
      for:
        - name
        - author
    - work: hadiyya
      at: 2/98
      for:
        - name
        - author
    - work: kashf
      at: 2/1156
      for:
        - name
        - author
    - work: tdv
      at: imamzade-muhammed-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shirat-al-islam
  name:
    ar: شرعة الإسلام
    en: Shir'at al-Islam
    translit: Shirʻat al-Islām
  genres:
    - piety
  prominence: 3
  sources:
    - work: kahhala
      at: 9/116
      for:
        - name
        - author
    - work: hadiyya
      at: 2/98
      for:
        - name
        - author
    - work: kashf
      at: 2/1044
      for:
        - name
        - author
  review:
    status: model-labelled
