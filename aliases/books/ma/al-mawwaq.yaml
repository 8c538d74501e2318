- id: al-taj-wa-al-iklil
  name:
    ar: التاج والإكليل لمختصر خليل
    en: al-Taj wa-l-Iklil
    translit: al-Tāj wa-al-iklīl li-Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - التاج والإكليل
  editions:
    - shamela: 21611
      publisher: دار الكتب العلمية
      year: 1416
      volumes: 8
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0897IbnYusufCabdariGharnati.TajWaIklilLiMukhtasarKhalil
  sources:
    - work: kahhala
      at: 12/133
      for:
        - author
  review:
    status: model-labelled

- id: sanan-al-muhtadin
  name:
    ar: سنن المهتدين في مقامات الدين
    en: Sanan al-Muhtadin fi Maqamat al-Din
    translit: Sanan al-muhtadīn fī maqāmāt al-dīn
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 2/29
      for:
        - name
        - author
    - work: kahhala
      at: 12/133
      for:
        - name
        - author
    - work: tdv
      at: mevvak
      for:
        - name
        - author
  review:
    status: model-labelled
