- id: shaair-al-irfan
  name:
    ar: شعائر العرفان في ألواح الكتمان
    en: Sha'a'ir al-Irfan fi Alwah al-Kitman
    translit: Shaʻāʼir al-ʻirfān fī alwāḥ al-kitmān
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1047
      for:
        - name
        - author
    - work: hadiyya
      at: 2/161
      for:
        - name
        - author
    - work: idah
      at: 2/49
      for:
        - name
        - author
    - work: kahhala
      at: 11/279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafais-al-irfan
  name:
    ar: نفائس العرفان من أنفاس الرحمن
    en: Nafa'is al-Irfan min Anfas al-Rahman
    translit: Nafāʼis al-ʻirfān min anfās al-Raḥmān
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/161
      for:
        - name
        - author
    - work: idah
      at: 2/662
      for:
        - name
        - author
    - work: kahhala
      at: 11/279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasil-al-zaman-wa-tafsil-al-akwan
  name:
    ar: تأصيل الزمان وتفصيل الأكوان
    en: Ta'sil al-Zaman wa-Tafsil al-Akwan
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 11/279
      for:
        - name
        - author
    - work: hadiyya
      at: 2/161
      for:
        - name
        - author
    - work: idah
      at: 1/219
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hizb-al-sadat-fi-jami-al-adat
  name:
    ar: حزب السادات في جميع العادات
    en: Hizb al-Sadat fi Jami al-Adat
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/161
      for:
        - author
    - work: idah
      at: 1/401
      for:
        - name
        - author
  review:
    status: model-labelled
