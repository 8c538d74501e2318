- id: al-qawaid-fi-tawhid-al-ibada
  name:
    ar: القواعد في توحيد العبادة
    en: al-Qawa'id fi Tawhid al-Ibada
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 604
      editor: عبد الجبار بن عبد العظيم بن محمد آل ماجد
      publisher: دار الأماجد
      place: الرياض
      year: 1438/2017
      volumes: 2
  review:
    status: model-labelled
