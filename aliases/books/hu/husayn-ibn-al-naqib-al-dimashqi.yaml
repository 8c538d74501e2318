- id: al-tadhkira-al-husayniyya
  name:
    ar: التذكرة الحسينية
    en: al-Tadhkira al-Husayniyya
    translit: al-Tadhkirah al-Ḥusaynīyah
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/322
      for:
        - name
        - author
    - work: idah
      at: 1/273
      for:
        - name
        - author
    - work: kahhala
      at: 4/42
      for:
        - name
        - author
  review:
    status: model-labelled
