- id: fiqh-al-quran
  name:
    ar: فقه القرآن
    en: Fiqh al-Qur'an
  genres:
    - jafari-fiqh
    - tafsir
  prominence: 2
  sources:
    - work: idah
      at: 2/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kharaij-wa-al-jaraih
  name:
    ar: الخرائج والجرائح
    en: al-Khara'ij wa-l-Jara'ih
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/392
      for:
        - author
  review:
    status: model-labelled

- id: qisas-al-anbiya-li-qutb-al-din-al-rawandi
  name:
    ar: قصص الأنبياء لقطب الدين الراوندي
    en: Qisas al-Anbiya li-Qutb al-Din al-Rawandi
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0573IbnHibatAllahQutbDinRawandi.QisasAnbiya
  sources:
    - work: kahhala
      at: 4/233
      for:
        - name
        - author
    - work: openiti
      at: 0573IbnHibatAllahQutbDinRawandi.QisasAnbiya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-daawat-li-qutb-al-din-al-rawandi
  name:
    ar: الدعوات لقطب الدين الراوندي
    en: al-Da'awat li-Qutb al-Din al-Rawandi
  genres:
    - piety
  prominence: 1
  aliases:
    popular-name:
      - سلوة الحزين
  ids:
    openiti: 0573IbnHibatAllahQutbDinRawandi.Dacawat
  sources:
    - work: openiti
      at: 0573IbnHibatAllahQutbDinRawandi.Dacawat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-al-uqud-fi-al-jumal-wa-l-uqud
  name:
    ar: حل العقود في الجمل والعقود
    en: Hall al-Uqud fi al-Jumal wa-l-Uqud
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-jumal-wa-al-uqud
  sources:
    - work: kahhala
      at: 4/233
      for:
        - name
        - author
    - work: hadiyya
      at: 1/392
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustaqsa-fi-sharh-al-dharia
  name:
    ar: المستقصى في شرح الذريعة
    en: al-Mustaqsa fi Sharh al-Dhari'a
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-dharia-ila-usul-al-sharia
  sources:
    - work: hadiyya
      at: 1/392
      for:
        - name
        - author
    - work: idah
      at: 2/478
      for:
        - name
        - author
  review:
    status: model-labelled
