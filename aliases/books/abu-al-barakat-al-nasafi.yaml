- id: tafsir-al-nasafi
  name:
    ar: مدارك التنزيل وحقائق التأويل
    en: Madarik al-Tanzil
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - مدارك التنزيل
    popular-name:
      - تفسير النسفي
      - تفسير المدارك
  editions:
    - shamela: 1394
  review:
    status: model-labelled

- id: kanz-al-daqaiq
  name:
    ar: كنز الدقائق
    en: Kanz al-Daqa'iq
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الكنز
  editions:
    - shamela: 14262
  review:
    status: model-labelled

- id: manar-al-anwar
  name:
    ar: منار الأنوار في أصول الفقه
    en: Manar al-Anwar
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - منار الأنوار
      - المنار
    popular-name:
      - المنار في أصول الفقه
  review:
    status: model-labelled
