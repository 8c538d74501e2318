- id: tafsir-al-nasafi
  name:
    ar: مدارك التنزيل وحقائق التأويل
    en: Madarik al-Tanzil
    translit: Madārik al-tanzīl wa-ḥaqāʼiq al-taʼwīl
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - مدارك التنزيل
    popular-name:
      - تفسير النسفي
      - تفسير المدارك
    english-gloss:
      - The Perceptions of Revelation and the Truths of Interpretation
  translations:
    - language: ur
      title: تفسیر مدارک
    - language: tr
      title: Nesefî Tefsiri
  editions:
    - shamela: 1394
  ids:
    openiti: 0710IbnAhmadHafizDinNasafi.Tafsir
  review:
    status: model-labelled

- id: kanz-al-daqaiq
  name:
    ar: كنز الدقائق
    en: Kanz al-Daqa'iq
    translit: Kanz al-daqāʼiq
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الكنز
    english-gloss:
      - The Treasure of Subtleties
  editions:
    - shamela: 14262
  ids:
    openiti: 0710IbnAhmadHafizDinNasafi.KanzDaqaiq
  review:
    status: model-labelled

- id: manar-al-anwar
  name:
    ar: منار الأنوار في أصول الفقه
    en: Manar al-Anwar
    translit: Manār al-anwār fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - منار الأنوار
      - المنار
    popular-name:
      - المنار في أصول الفقه
  ids:
    openiti: 0710IbnAhmadHafizDinNasafi.ManarAnwar
  review:
    status: model-labelled
