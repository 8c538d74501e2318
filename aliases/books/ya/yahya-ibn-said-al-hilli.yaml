- id: al-jami-li-al-sharai
  name:
    ar: الجامع للشرائع
    en: al-Jami li-l-Shara'i
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
