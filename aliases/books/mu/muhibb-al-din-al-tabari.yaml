- id: al-riyad-al-nadira
  name:
    ar: الرياض النضرة في مناقب العشرة
    en: al-Riyad al-Nadira
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الرياض النضرة
  editions:
    - shamela: 8657
      publisher: دار الكتب العلمية
      volumes: 4
  ids:
    openiti: 0694MuhibbDinTabari.RiyadNadira
  sources:
    - work: kashf
      at: 1/937
      for:
        - author
    - work: hadiyya
      at: 1/101
      for:
        - author
    - work: kahhala
      at: 1/298
      for:
        - author
    - work: zirikli
      at: محب الدين الطبري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhair-al-uqba
  name:
    ar: ذخائر العقبى في مناقب ذوي القربى
    en: Dhakha'ir al-Uqba
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - ذخائر العقبى
  editions:
    - shamela: 1001
      year: 1356
  ids:
    openiti: 0694MuhibbDinTabari.Dhakhair
  sources:
    - work: kashf
      at: 1/821
      for:
        - name
        - author
    - work: hadiyya
      at: 1/101
      for:
        - name
        - author
    - work: zirikli
      at: محب الدين الطبري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-siyar-sayyid-al-bashar
  name:
    ar: خلاصة سير سيد البشر
    en: Khulasat Siyar Sayyid al-Bashar
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 6583
      editor: طلال بن جميل الرفاعي
      publisher: مكتبة نزار مصطفى الباز
      place: مكة المكرمة
      year: 1418/1997
  ids:
    openiti: 0694MuhibbDinTabari.KhulasatSiyar
  sources:
    - work: kashf
      at: 1/718
      for:
        - name
        - author
  review:
    status: model-labelled
