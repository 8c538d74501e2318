- id: subul-al-huda-wa-al-rashad
  name:
    ar: سبل الهدى والرشاد في سيرة خير العباد
    en: Subul al-Huda wa al-Rashad
    translit: Subul al-hudá wa-al-rashād fī sīrat khayr al-ʻibād
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - سبل الهدى والرشاد
      - سبل الهدى
    popular-name:
      - السيرة الشامية
  editions:
    - shamela: 1693
  ids:
    openiti: 0942IbnYusufShami.SubulHuda
  review:
    status: model-labelled
