- id: al-tahrir-al-faiq
  name:
    ar: التحرير الفائق على شرح الطائي الصغير لكنز الدقائق
    en: al-Tahrir al-Fa'iq ala Sharh al-Ta'i al-Saghir li-Kanz al-Daqa'iq
    translit: al-Taḥrīr al-fāʼiq ʻalá sharḥ al-Ṭāʼī al-ṣaghīr li-Kanz al-daqāʼiq
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/330
      for:
        - name
        - author
    - work: idah
      at: 1/232
      for:
        - name
        - author
    - work: kahhala
      at: 4/10
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatawa-al-husayniyya
  name:
    ar: الفتاوى الحسينية
    en: al-Fatawa al-Husayniyya
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/10
      for:
        - name
        - author
    - work: hadiyya
      at: 1/331
      for:
        - name
        - author
    - work: idah
      at: 2/156
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-tawhid
  name:
    ar: درة التوحيد
    en: Durrat al-Tawhid
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/330
      for:
        - name
        - author
    - work: idah
      at: 1/457
      for:
        - name
        - author
  review:
    status: model-labelled
