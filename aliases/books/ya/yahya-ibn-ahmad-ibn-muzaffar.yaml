- id: al-bayan-al-shafi
  name:
    ar: البيان الشافي
    en: al-Bayan al-Shafi
  genres:
    - zaydi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 13/184
      for:
        - author
  review:
    status: model-labelled

- id: al-kawakib-al-nayyira-al-kashifa
  name:
    ar: الكواكب النيرة الكاشفة لمعاني التذكرة
    en: al-Kawakib al-Nayyira al-Kashifa li-Ma'ani al-Tadhkira
  genres:
    - zaydi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-tadhkira-al-fakhira
  sources:
    - work: kahhala
      at: 13/184
      for:
        - name
        - author
    - work: hadiyya
      at: 2/529
      for:
        - name
        - author
  review:
    status: model-labelled
