- id: al-jawhara-fi-nasab-al-nabi-wa-ashabihi-al-ashara
  name:
    ar: الجوهرة في نسب النبي وأصحابه العشرة
    en: al-Jawhara fi Nasab al-Nabi wa-Ashabihi al-Ashara
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 26484
      editor: محمد التونجي
      publisher: دار الرفاعي
      place: الرياض
      year: 1403/1983
      volumes: 2
  ids:
    openiti: 0645TilimsaniBurri.Jawhara
  sources:
    - work: kashf
      at: 1/621
      says:
        author: كمال الدين عبد الرحمن بن محمد الأنباري
  review:
    status: model-labelled
