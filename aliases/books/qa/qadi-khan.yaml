- id: fatawa-qadi-khan
  name:
    ar: فتاوى قاضي خان
    en: Fatawa Qadi Khan
    translit: Fatāwá Qāḍī Khān
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 3
  aliases:
    popular-name:
      - الفتاوى الخانية
      - الخانية
      - فتاوى قاضيخان
  ids:
    openiti: 0592QadiKhanFarghani.Fatawa
  sources:
    - work: kashf
      at: 2/1227
      for:
        - name
        - author
    - work: hadiyya
      at: 1/280
      for:
        - author
    - work: kahhala
      at: 3/297
      for:
        - author
    - work: fihrist
      at: work_20610
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-ziyadat-qadi-khan
  name:
    ar: شرح الزيادات
    en: Sharh al-Ziyadat
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 941
      editor: قاسم أشرف نور أحمد
      publisher: المجلس العلمي
      place: كراتشي
      year: 1421/2000
      volumes: 6
  relations:
    commentary-on:
      - al-ziyadat-al-shaybani
  sources:
    - work: kahhala
      at: 3/297
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-jami-al-saghir-qadi-khan
  name:
    ar: شرح الجامع الصغير لقاضي خان
    en: Sharh al-Jami al-Saghir li-Qadi Khan
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-jami-al-saghir-al-shaybani
  sources:
    - work: kahhala
      at: 3/297
      for:
        - name
        - author
    - work: hadiyya
      at: 1/280
      for:
        - name
        - author
    - work: tdv
      at: kadihan
      for:
        - name
        - author
  review:
    status: model-labelled
