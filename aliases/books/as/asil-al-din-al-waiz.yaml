- id: durj-al-durar
  name:
    ar: درج الدرر في ميلاد سيد البشر
    en: Durj al-Durar fi Milad Sayyid al-Bashar
    translit: Durj al-durar fī mīlād Sayyid al-bashar
  language: fa
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/745
      for:
        - name
        - author
    - work: hadiyya
      at: 1/470
      for:
        - name
        - author
    - work: kahhala
      at: 6/69
      for:
        - name
        - author
  review:
    status: model-labelled
