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

- id: al-mughni-fi-sharh-al-nihaya
  name:
    ar: المغني في شرح النهاية
    en: al-Mughni fi Sharh al-Nihaya
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/392
      for:
        - name
        - author
    - work: idah
      at: 2/520
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-baraa-fi-sharh-nahj-al-balagha-qutb-al-din-al-rawandi
  name:
    ar: منهاج البراعة في شرح نهج البلاغة لقطب الدين الراوندي
    en: Minhaj al-Bara'a fi Sharh Nahj al-Balagha li-Qutb al-Din al-Rawandi
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - nahj-al-balagha
  sources:
    - work: hadiyya
      at: 1/392
      for:
        - name
        - author
    - work: idah
      at: 2/585
      for:
        - name
        - author
  review:
    status: model-labelled
