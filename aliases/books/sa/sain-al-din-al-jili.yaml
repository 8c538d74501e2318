- id: mudih-al-sabil-fi-sharh-al-tanbih
  name:
    ar: موضح السبيل في شرح التنبيه
    en: Mudih al-Sabil fi Sharh al-Tanbih
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  sources:
    - work: kahhala
      at: 5/251
      for:
        - name
        - author
    - work: hadiyya
      at: 1/579
      for:
        - name
        - author
    - work: kashf
      at: 2/1904
      for:
        - name
        - author
    - work: idah
      at: 2/606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijaz-fi-al-alghaz-sain-al-din-al-jili
  name:
    ar: الإعجاز في الألغاز لصائن الدين الجيلي
    en: al-I'jaz fi al-Alghaz li-Sa'in al-Din al-Jili
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/251
      for:
        - name
        - author
    - work: hadiyya
      at: 1/579
      for:
        - author
    - work: idah
      at: 1/98
      for:
        - name
        - author
  review:
    status: model-labelled
