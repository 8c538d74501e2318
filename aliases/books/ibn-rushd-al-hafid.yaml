- id: bidayat-al-mujtahid
  name:
    ar: بداية المجتهد ونهاية المقتصد
    en: Bidayat al-Mujtahid
  genres:
    - general-fiqh
    - maliki-fiqh
  prominence: 4
  aliases:
    short-title:
      - بداية المجتهد
    english-title:
      - The Distinguished Jurist's Primer
  editions:
    - shamela: 21739
  review:
    status: model-labelled

- id: fasl-al-maqal-ibn-rushd
  name:
    ar: فصل المقال
    en: Fasl al-Maqal
  genres:
    - philosophy
    - creed
  prominence: 4
  aliases:
    full-title:
      - فصل المقال فيما بين الحكمة والشريعة من الاتصال
    english-title:
      - The Decisive Treatise
      - On the Harmony of Religion and Philosophy
  editions:
    - shamela: 12727
  review:
    status: model-labelled

- id: tahafut-al-tahafut
  name:
    ar: تهافت التهافت
    en: Tahafut al-Tahafut
  genres:
    - philosophy
  prominence: 4
  aliases:
    english-title:
      - The Incoherence of the Incoherence
  relations:
    study-of:
      - tahafut-al-falasifa
  review:
    status: model-labelled

- id: al-kashf-an-manahij-al-adilla
  name:
    ar: الكشف عن مناهج الأدلة في عقائد الملة
    en: al-Kashf an Manahij al-Adilla
  genres:
    - creed
    - philosophy
  prominence: 3
  aliases:
    short-title:
      - مناهج الأدلة
      - الكشف عن مناهج الأدلة
    english-title:
      - Faith and Reason in Islam
  review:
    status: model-labelled

- id: al-kulliyyat-fi-al-tibb
  name:
    ar: الكليات في الطب
    en: al-Kulliyyat fi al-Tibb
  genres:
    - medicine
  prominence: 3
  aliases:
    popular-name:
      - Colliget
  review:
    status: model-labelled

- id: al-daruri-fi-usul-al-fiqh
  name:
    ar: الضروري في أصول الفقه
    en: al-Daruri fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    popular-name:
      - مختصر المستصفى
  editions:
    - shamela: 1703
  relations:
    abridgement-of:
      - al-mustasfa
  review:
    status: model-labelled
