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
  relations:
    commentary-on:
      - al-muhadhdhab
  ids:
    openiti: 0558IbnAbiKhayrCimraniYamani.BayanFiMadhhabShafici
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
      publisher: أضواء السلف
  ids:
    openiti: 0558IbnAbiKhayrCimraniYamani.IntisarFiRadd
  review:
    status: model-labelled
