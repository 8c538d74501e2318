- id: al-fiqh-al-islami-wa-adillatuh
  name:
    ar: الفقه الإسلامي وأدلته
    en: al-Fiqh al-Islami wa-Adillatuhu
    translit: al-Fiqh al-Islāmī wa-adillatuh
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    english-gloss:
      - Islamic Jurisprudence and Its Proofs
  translations:
    - language: tr
      title: İslam Fıkhı Ansiklopedisi
    - language: id
      title: Fiqih Islam wa Adillatuhu
  editions:
    - shamela: 384
      publisher: دار الفكر
      place: دمشق
      volumes: 11
  review:
    status: model-labelled

- id: al-tafsir-al-munir-al-zuhayli
  name:
    ar: التفسير المنير في العقيدة والشريعة والمنهج
    en: al-Tafsir al-Munir
    translit: al-Tafsīr al-munīr fī al-ʻaqīdah wa-al-sharīʻah wa-al-manhaj
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - التفسير المنير
  editions:
    - shamela: 22915
      publisher: دار الفكر
      place: دمشق
      year: 1411/1991
      volumes: 32
  review:
    status: model-labelled

- id: al-tafsir-al-wasit-al-zuhayli
  name:
    ar: التفسير الوسيط للزحيلي
    en: al-Tafsir al-Wasit li-l-Zuhayli
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - التفسير الوسيط
  editions:
    - shamela: 2305
      publisher: دار الفكر
      place: دمشق
      year: 1422
      volumes: 3
  review:
    status: model-labelled

- id: wasatiyyat-al-islam-wa-samahatuhu-wahba-al-zuhayli
  name:
    ar: وسطية الإسلام وسماحته
    en: Wasatiyyat al-Islam wa-Samahatuhu
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1281
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
