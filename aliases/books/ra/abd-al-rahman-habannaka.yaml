- id: al-balagha-al-arabiyya-habannaka
  name:
    ar: "البلاغة العربية: أسسها وعلومها وفنونها"
    en: al-Balagha al-Arabiyya
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - البلاغة العربية
  editions:
    - shamela: 12825
      publisher: دار القلم
      place: دمشق
      year: 1416/1996
      volumes: 2
  review:
    status: model-labelled

- id: ajnihat-al-makr
  name:
    ar: أجنحة المكر الثلاثة
    en: Ajnihat al-Makr al-Thalatha
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 22855
      publisher: دار القلم
      place: دمشق
      year: 1420/2000
  review:
    status: model-labelled

- id: al-hadara-al-islamiyya-ususuha-wa-wasailuha
  name:
    ar: الحضارة الإسلامية أسسها ووسائلها
    en: al-Hadara al-Islamiyya Ususuha wa-Wasa'iluha
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 9989
      publisher: دار القلم
      place: دمشق
      year: 1418/1998
      volumes: 1
  review:
    status: model-labelled

- id: sira-maa-al-malahida-hatta-al-azm
  name:
    ar: صراع مع الملاحدة حتى العظم
    en: Sira ma'a al-Malahida hatta al-Azm
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 12725
      publisher: دار القلم
      place: دمشق
      year: 1412/1992
  review:
    status: model-labelled

- id: kawashif-zuyuf
  name:
    ar: كواشف زيوف
    en: Kawashif Zuyuf
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 12728
      publisher: دار القلم
      place: دمشق
      year: 1412/1991
  review:
    status: model-labelled
