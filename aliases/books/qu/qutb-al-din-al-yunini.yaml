- id: dhayl-mirat-al-zaman
  name:
    ar: ذيل مرآة الزمان
    en: Dhayl Mir'at al-Zaman
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 12722
      publisher: دار الكتاب الإسلامي
      place: القاهرة
      year: 1413/1992
      volumes: 4
  relations:
    continuation-of:
      - mirat-al-zaman
  ids:
    openiti: 0726Yunini.DhaylMiratZaman
  sources:
    - work: hadiyya
      at: 2/479
      for:
        - author
      says:
        name: الذيل على مرآة الزمان
    - work: zirikli
      at: اليونيني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sharaf-al-bahir
  name:
    ar: الشرف الباهر في مناقب الشيخ عبد القادر
    en: al-Sharaf al-Bahir fi Manaqib al-Shaykh Abd al-Qadir
    translit: al-Sharaf al-bāhir fī manāqib al-Shaykh ʻAbd al-Qādir
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1843
      for:
        - author
      says:
        name: مناقب الشيخ عبد القادر الكيلاني
    - work: hadiyya
      at: 2/479
      for:
        - name
        - author
    - work: idah
      at: 2/47
      for:
        - name
        - author
    - work: kahhala
      at: 13/45
      for:
        - name
        - author
    - work: zirikli
      at: اليونيني
      for:
        - author
      says:
        name: مناقب الشيخ عبد القادر الجيلاني
  review:
    status: model-labelled

- id: mukhtasar-mirat-al-zaman-li-qutb-al-din-al-yunini
  name:
    ar: مختصر مرآة الزمان لقطب الدين اليونيني
    en: Mukhtasar Mir'at al-Zaman li-Qutb al-Din al-Yunini
  genres:
    - history
  prominence: 2
  relations:
    abridgement-of:
      - mirat-al-zaman
  sources:
    - work: hadiyya
      at: 2/479
      for:
        - name
        - author
    - work: kahhala
      at: 13/45
      for:
        - name
        - author
    - work: zirikli
      at: اليونيني
      for:
        - name
        - author
  review:
    status: model-labelled
