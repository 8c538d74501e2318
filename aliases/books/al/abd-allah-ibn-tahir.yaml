- id: al-uqud-al-mudafa-ila-mithliha
  name:
    ar: العقود المضافة إلى مثلها
    en: al-Uqud al-Mudafa ila Mithliha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 420
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1434/2013
  review:
    status: model-labelled
