- id: al-fawakih-al-dawani
  name:
    ar: الفواكه الدواني على رسالة ابن أبي زيد القيرواني
    en: al-Fawakih al-Dawani
    translit: al-Fawākih al-dawānī ʻalá Risālat Ibn Abī Zayd al-Qayrawānī
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - الفواكه الدواني
  editions:
    - shamela: 21589
      publisher: دار الفكر
      year: 1415/1995
      volumes: 2
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  ids:
    openiti: 1125IbnGhanimAzhariNafrawi.FawakihDawani
  sources:
    - work: idah
      at: 2/202
      for:
        - name
        - author
    - work: hadiyya
      at: 1/169
      for:
        - name
        - author
    - work: kahhala
      at: 2/40
      for:
        - name
        - author
  review:
    status: model-labelled
