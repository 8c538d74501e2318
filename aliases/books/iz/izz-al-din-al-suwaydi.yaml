- id: al-bahir-fi-al-jawahir
  name:
    ar: الباهر في الجواهر
    en: al-Bahir fi al-Jawahir
    translit: al-Bāhir fī al-jawāhir
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnus-suveydi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-al-hadiya-wa-al-dhakhira-al-kafiya
  name:
    ar: التذكرة الهادية والذخيرة الكافية
    en: al-Tadhkira al-Hadiya wa-l-Dhakhira al-Kafiya
    translit: al-Tadhkirah al-hādiyah wa-al-dhakhīrah al-kāfiyah
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/392
      for:
        - name
        - author
    - work: hadiyya
      at: 1/12
      for:
        - name
        - author
    - work: kahhala
      at: 1/97
      for:
        - name
        - author
  review:
    status: model-labelled
