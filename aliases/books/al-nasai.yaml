- id: sunan-al-nasai
  name:
    ar: سنن النسائي
    en: Sunan al-Nasa'i
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    short-title:
      - المجتبى
      - السنن الصغرى
    full-title:
      - المجتبى من السنن
    popular-name:
      - النسائي
  editions:
    - shamela: 829
      publisher: المصرية
      canonical: true
      reason: The Egyptian printing, whose pages and added hadith numbers are usually cited.
    - shamela: 1339
      publisher: الرسالة
  relations:
    selection-from:
      - al-sunan-al-kubra-al-nasai
  review:
    status: model-labelled

- id: al-sunan-al-kubra-al-nasai
  name:
    ar: السنن الكبرى
    en: al-Sunan al-Kubra
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - سنن النسائي الكبرى
  editions:
    - shamela: 8361
  review:
    status: model-labelled

- id: amal-al-yawm-wa-al-layla-al-nasai
  name:
    ar: عمل اليوم والليلة
    en: Amal al-Yawm wa al-Layla
  genres:
    - hadith-collections
    - piety
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 6772
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  review:
    status: model-labelled

- id: khasais-ali
  name:
    ar: خصائص علي
    en: Khasa'is Ali
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - خصائص أمير المؤمنين
    full-title:
      - خصائص أمير المؤمنين علي بن أبي طالب
  editions:
    - shamela: 5645
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  review:
    status: model-labelled

- id: al-duafa-wa-al-matrukun-al-nasai
  name:
    ar: الضعفاء والمتروكون
    en: al-Du'afa wa al-Matrukun
  genres:
    - biography
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - الضعفاء والمتروكين
  editions:
    - shamela: 10805
  review:
    status: model-labelled

- id: fadail-al-sahaba-al-nasai
  name:
    ar: فضائل الصحابة
    en: Fada'il al-Sahaba
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 6601
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  review:
    status: model-labelled

- id: fadail-al-quran-al-nasai
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
  genres:
    - quranic-sciences
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 5507
  relations:
    part-of:
      - al-sunan-al-kubra-al-nasai
  review:
    status: model-labelled
