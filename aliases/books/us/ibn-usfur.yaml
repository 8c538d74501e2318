- id: al-mumti-fi-al-tasrif
  name:
    ar: الممتع الكبير في التصريف
    en: al-Mumti al-Kabir fi al-Tasrif
    translit: al-Mumtiʻ al-kabīr fī al-taṣrīf
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الممتع في التصريف
  editions:
    - shamela: 8667
      publisher: مكتبة لبنان
      year: 1996 CE
  ids:
    openiti: 0669IbnCusfurHadramiIshbili.MumticKabirFiTasrif
  sources:
    - work: hadiyya
      at: 1/712
      for:
        - author
    - work: kahhala
      at: 7/251
      for:
        - author
  review:
    status: model-labelled

- id: darair-al-shir
  name:
    ar: ضرائر الشعر
    en: Dara'ir al-Shi'r
  genres:
    - grammar
    - literature
  prominence: 2
  editions:
    - shamela: 37489
      editor: السيد إبراهيم محمد
      publisher: دار الأندلس
      year: 1980 CE
      volumes: 1
  ids:
    openiti: 0669IbnCusfurHadramiIshbili.DarairShicr
  sources:
    - work: openiti
      at: 0669IbnCusfurHadramiIshbili.DarairShicr
      for:
        - author
    - work: shamela
      at: "37489"
      for:
        - name
        - author
  review:
    status: model-labelled
