- id: rayhanat-al-nafs-wa-rahat-al-anfus
  name:
    ar: ريحانة النفس وراحة الأنفس في ذكر شيوخ الأندلس
    en: Rayhanat al-Nafs wa-Rahat al-Anfus fi Dhikr Shuyukh al-Andalus
    translit: Rayḥānat al-nafs wa-rāḥat al-anfus fī dhikr shuyūkh al-Andalus
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/940
      for:
        - author
      says:
        name: ريحانة النفس في علماء الأندلس
    - work: hadiyya
      at: 1/90
      for:
        - name
        - author
    - work: idah
      at: 1/605
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nuzha-fi-al-tarif-bi-shuyukh-al-wijha
  name:
    ar: النزهة في التعريف بشيوخ الوجهة
    en: al-Nuzha fi al-Ta'rif bi-Shuyukh al-Wijha
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/90
      for:
        - name
        - author
    - work: idah
      at: 2/641
      for:
        - name
        - author
  review:
    status: model-labelled
