- id: al-insaf-fi-masail-al-khilaf
  name:
    ar: الإنصاف في مسائل الخلاف
    en: al-Insaf fi Masa'il al-Khilaf
    translit: al-Inṣāf fī masāʼil al-khilāf
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الإنصاف
    full-title:
      - الإنصاف في مسائل الخلاف بين النحويين البصريين والكوفيين
  translations:
    - language: de
      title: Die grammatischen Streitfragen der Basrer und Kufer
  editions:
    - shamela: 7362
      publisher: المكتبة العصرية
      year: 1424/2003
      volumes: 2
  ids:
    openiti: 0577AbuBarakatAnbari.InsafFiMasail
  sources:
    - work: kashf
      at: 1/182
      for:
        - name
        - author
    - work: hadiyya
      at: 1/519
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asrar-al-arabiyya
  name:
    ar: أسرار العربية
    en: Asrar al-Arabiyya
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 7502
      publisher: دار الأرقم بن أبي الأرقم
      year: 1420/1999
  ids:
    openiti: 0577AbuBarakatAnbari.AsrarCarabiyya
  sources:
    - work: kahhala
      at: 5/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-alibba
  name:
    ar: نزهة الألباء في طبقات الأدباء
    en: Nuzhat al-Alibba
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - نزهة الألباء
  editions:
    - shamela: 3583
      editor: إبراهيم السامرائي
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1405/1985
  ids:
    openiti: 0577AbuBarakatAnbari.NuzhatAlibba
  sources:
    - work: kashf
      at: 2/1940
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - name
        - author
    - work: kahhala
      at: 5/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bulgha-fi-al-farq-bayna-al-mudhakkar-wa-al-muannath
  name:
    ar: البلغة في الفرق بين المذكر والمؤنث
    en: al-Bulgha fi al-Farq bayna al-Mudhakkar wa-l-Mu'annath
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 7002
      editor: رمضان عبد التواب
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1417/1996
  ids:
    openiti: 0577AbuBarakatAnbari.BulghaFiFarq
  sources:
    - work: hadiyya
      at: 1/519
      for:
        - author
  review:
    status: model-labelled
