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
  ids:
    openiti: 0694MuhibbDinTabari.RiyadNadira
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
  ids:
    openiti: 0694MuhibbDinTabari.Dhakhair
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
  ids:
    openiti: 0694MuhibbDinTabari.KhulasatSiyar
  review:
    status: model-labelled
