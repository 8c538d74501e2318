- id: sharh-al-kharashi
  name:
    ar: شرح الخرشي على مختصر خليل
    en: Sharh al-Kharashi ala Mukhtasar Khalil
    translit: Sharḥ al-Kharashī ʻalá Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح الخرشي
    popular-name:
      - شرح مختصر خليل
  editions:
    - shamela: 91
      publisher: مطبعة بولاق
      place: بولاق
      year: 1317
      volumes: 8
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 1101IbnCabdAllahKharshi.SharhMukhtasarSayyidiKhalil
  sources:
    - work: kashf
      at: 2/1628
      for:
        - author
    - work: hadiyya
      at: 2/302
      for:
        - author
    - work: fihrist
      at: work_1341
      for:
        - author
  review:
    status: model-labelled

- id: muntaha-al-raghba
  name:
    ar: منتهى الرغبة في حل ألفاظ النخبة
    en: Muntaha al-Raghba
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 320
      editor: شعبان سليم سالم عودة
      publisher: دار اليسر
      place: القاهرة
      year: 1441/2020
      volumes: 2
  relations:
    gloss-on:
      - nuzhat-al-nazar
  sources:
    - work: idah
      at: 2/571
      for:
        - name
        - author
    - work: kahhala
      at: 10/210
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faraid-al-saniyya
  name:
    ar: الفرائد السنية في شرح المقدمة السنوسية
    en: al-Fara'id al-Saniyya fi Sharh al-Muqaddima al-Sanusiyya
    translit: al-Farāʼid al-sanīyah fī sharḥ al-Muqaddimah al-Sanūsīyah
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - umm-al-barahin
  sources:
    - work: hadiyya
      at: 2/302
      for:
        - name
        - author
    - work: idah
      at: 2/182
      for:
        - name
        - author
    - work: kahhala
      at: 10/210
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-saniyya-ala-hall-alfaz-al-ajurrumiyya
  name:
    ar: الدرة السنية على حل ألفاظ الآجرومية
    en: al-Durra al-Saniyya ala Hall Alfaz al-Ajurrumiyya
    translit: al-Durrah al-sanīyah ʻalá ḥall alfāẓ al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: hadiyya
      at: 2/302
      for:
        - name
        - author
    - work: kahhala
      at: 9/278
      for:
        - name
        - author
  review:
    status: model-labelled
