- id: al-bayan-al-imrani
  name:
    ar: البيان في مذهب الإمام الشافعي
    en: al-Bayan fi Madhhab al-Imam al-Shafi'i
    translit: al-Bayān fī madhhab al-Imām al-Shāfiʻī
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - البيان
  editions:
    - shamela: 21721
      editor: قاسم محمد النوري
      publisher: دار المنهاج
      place: جدة
      year: 1421/2000
      volumes: 13
  relations:
    commentary-on:
      - al-muhadhdhab
  ids:
    openiti: 0558IbnAbiKhayrCimraniYamani.BayanFiMadhhabShafici
  sources:
    - work: kahhala
      at: 13/196
      for:
        - author
  review:
    status: model-labelled

- id: al-intisar-fi-al-radd-ala-al-mutazila
  name:
    ar: الانتصار في الرد على المعتزلة القدرية الأشرار
    en: al-Intisar fi al-Radd ala al-Mu'tazila
  genres:
    - creed
    - sects
  prominence: 2
  editions:
    - shamela: 7361
      editor: سعود بن عبد العزيز الخلف
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1419/1999
      volumes: 3
  ids:
    openiti: 0558IbnAbiKhayrCimraniYamani.IntisarFiRadd
  sources:
    - work: kashf
      at: 1/173
      for:
        - author
    - work: hadiyya
      at: 2/520
      for:
        - author
  review:
    status: model-labelled

- id: al-zawaid-ibn-abi-al-khayr-al-imrani
  name:
    ar: الزوائد للعمراني
    en: al-Zawa'id li-l-Imrani
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/956
      for:
        - name
        - author
  review:
    status: model-labelled
