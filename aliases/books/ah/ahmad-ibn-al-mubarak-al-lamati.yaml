- id: al-ibriz-al-lamati
  name:
    ar: الإبريز من كلام سيدي عبد العزيز الدباغ
    en: al-Ibriz
    translit: al-Ibrīz min kalām Sayyidī ʻAbd al-ʻAzīz al-Dabbāgh
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - الإبريز
    english-title:
      - Pure Gold from the Words of Sayyidi Abd al-Aziz al-Dabbagh
  translations:
    - language: fr
      title: Paroles d'or
  sources:
    - work: hadiyya
      at: 1/174
      for:
        - author
    - work: kahhala
      at: 2/56
      for:
        - author
  review:
    status: model-labelled

- id: inarat-al-afham
  name:
    ar: إنارة الأفهام بسماع ما قيل في دلالة العام
    en: Inarat al-Afham bi-Sama ma Qila fi Dalalat al-Amm
    translit: Inārat al-afhām bi-samāʻ mā qīla fī dalālat al-ʻāmm
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/174
      for:
        - name
        - author
    - work: idah
      at: 1/128
      for:
        - name
        - author
    - work: kahhala
      at: 2/56
      for:
        - name
        - author
  review:
    status: model-labelled

- id: radd-al-tashdid
  name:
    ar: رد التشديد في مسألة التقليد
    en: Radd al-Tashdid fi Mas'alat al-Taqlid
    translit: Radd al-tashdīd fī masʼalat al-taqlīd
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/174
      for:
        - author
    - work: idah
      at: 1/552
      for:
        - author
    - work: kahhala
      at: 2/56
      for:
        - name
        - author
  review:
    status: model-labelled
