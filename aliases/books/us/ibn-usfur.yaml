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

- id: al-muqarrib-li-ibn-usfur
  name:
    ar: المقرب لابن عصفور
    en: al-Muqarrib li-Ibn Usfur
    translit: al-Muqarrib li-Ibn ʻUṣfūr
  genres:
    - grammar
  prominence: 2
  sources:
    - work: zirikli
      at: ابن عصفور
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-jumal-al-zajjaji-li-ibn-usfur
  name:
    ar: شرح جمل الزجاجي لابن عصفور
    en: Sharh Jumal al-Zajjaji li-Ibn Usfur
    translit: Sharḥ Jumal al-Zajjājī li-Ibn ʻUṣfūr
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-jumal-al-zajjaji
  ids:
    openiti: 0669IbnCusfurHadramiIshbili.SharhJumalZajjaji
  sources:
    - work: kahhala
      at: 7/251
      for:
        - name
        - author
    - work: openiti
      at: 0669IbnCusfurHadramiIshbili.SharhJumalZajjaji
      for:
        - name
        - author
  review:
    status: model-labelled
