- id: kashf-al-qina-fi-hall-al-sama
  name:
    ar: كشف القناع في حل السماع
    en: Kashf al-Qina fi Hall al-Sama
    translit: Kashf al-qināʻ fī ḥall al-samāʻ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1493
      for:
        - name
        - author
    - work: hadiyya
      at: 1/526
      for:
        - name
        - author
    - work: kahhala
      at: 5/112
      for:
        - name
        - author
  review:
    status: model-labelled
