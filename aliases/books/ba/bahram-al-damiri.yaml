- id: tahbir-al-mukhtasar
  name:
    ar: تحبير المختصر
    en: Tahbir al-Mukhtasar
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - الشرح الوسط على مختصر خليل
  editions:
    - shamela: 147313
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0805BahramDamiri.TahbirMukhtasar
  review:
    status: model-labelled

- id: al-shamil-fi-fiqh-al-imam-malik
  name:
    ar: الشامل في فقه الإمام مالك
    en: al-Shamil fi Fiqh al-Imam Malik
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 13234
  ids:
    openiti: 0805BahramDamiri.ShamilFiFiqhMalik
  review:
    status: model-labelled
