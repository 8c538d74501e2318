- id: al-taj-wa-al-iklil
  name:
    ar: التاج والإكليل لمختصر خليل
    en: al-Taj wa al-Iklil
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
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0897IbnYusufCabdariGharnati.TajWaIklilLiMukhtasarKhalil
  review:
    status: model-labelled
