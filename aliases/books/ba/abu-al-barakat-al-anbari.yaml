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
  ids:
    openiti: 0577AbuBarakatAnbari.InsafFiMasail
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
  ids:
    openiti: 0577AbuBarakatAnbari.AsrarCarabiyya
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
  ids:
    openiti: 0577AbuBarakatAnbari.NuzhatAlibba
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
  ids:
    openiti: 0577AbuBarakatAnbari.BulghaFiFarq
  review:
    status: model-labelled
