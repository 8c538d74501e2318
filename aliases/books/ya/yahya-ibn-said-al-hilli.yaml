- id: al-jami-li-al-sharai
  name:
    ar: الجامع للشرائع
    en: al-Jami li-l-Shara'i
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/525
      for:
        - name
        - author
    - work: kahhala
      at: 13/185
      for:
        - name
        - author
  review:
    status: model-labelled
