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
      editor: أحمد بن عبد الكريم نجيب وحافظ بن عبد الرحمن خير
      publisher: مركز نجيبويه للمخطوطات وخدمة التراث
      year: 1434/2013
      volumes: 5
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0805BahramDamiri.TahbirMukhtasar
  sources:
    - work: hadiyya
      at: 1/244
      for:
        - author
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
      editor: أحمد بن عبد الكريم نجيب
      publisher: مركز نجيبويه للمخطوطات وخدمة التراث
      year: 1429/2008
      volumes: 2
  ids:
    openiti: 0805BahramDamiri.ShamilFiFiqhMalik
  sources:
    - work: kahhala
      at: 3/80
      for:
        - author
  review:
    status: model-labelled
