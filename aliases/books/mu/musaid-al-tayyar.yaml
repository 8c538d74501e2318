- id: anwa-al-tasnif-al-mutaalliqa-bi-tafsir-al-quran
  name:
    ar: أنواع التصنيف المتعلقة بتفسير القرآن الكريم
    en: Anwa al-Tasnif al-Muta'alliqa bi-Tafsir al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 13893
      publisher: دار ابن الجوزي
      year: 1434
      volumes: 1
  review:
    status: model-labelled

- id: al-ijaz-al-ilmi-ila-ayn
  name:
    ar: الإعجاز العلمي إلى أين
    en: al-I'jaz al-Ilmi ila Ayn
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 13768
      publisher: دار ابن الجوزي
      year: 1433
      volumes: 1
  review:
    status: model-labelled

- id: al-tafsir-al-lughawi-li-al-quran-al-karim
  name:
    ar: التفسير اللغوي للقرآن الكريم
    en: al-Tafsir al-Lughawi li-l-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 13873
      publisher: دار ابن الجوزي
      year: 1432
  review:
    status: model-labelled

- id: al-muharrar-fi-ulum-al-quran
  name:
    ar: المحرر في علوم القرآن
    en: al-Muharrar fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 13896
      publisher: مركز الدراسات والمعلومات القرآنية بمعهد الإمام الشاطبي
      year: 1429/2008
  review:
    status: model-labelled

- id: tafsir-juz-amma-li-musaid-al-tayyar
  name:
    ar: تفسير جزء عم لمساعد الطيار
    en: Tafsir Juz Amma li-Musa'id al-Tayyar
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 21561
      publisher: دار ابن الجوزي
      year: 1430
  review:
    status: model-labelled

- id: sharh-muqaddimat-al-tashil
  name:
    ar: شرح مقدمة التسهيل لعلوم التنزيل لابن جزي
    en: Sharh Muqaddimat al-Tashil
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 13892
      editor: بدر بن ناصر بن صالح الجبر
      publisher: دار ابن الجوزي
      year: 1431
  relations:
    commentary-on:
      - al-tashil-li-ulum-al-tanzil
  review:
    status: model-labelled

- id: sharh-muqaddima-fi-usul-al-tafsir
  name:
    ar: شرح مقدمة في أصول التفسير لابن تيمية
    en: Sharh Muqaddima fi Usul al-Tafsir
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 13899
      publisher: دار ابن الجوزي
      year: 1428
  relations:
    commentary-on:
      - muqaddima-fi-usul-al-tafsir
  review:
    status: model-labelled

- id: fusul-fi-usul-al-tafsir
  name:
    ar: فصول في أصول التفسير
    en: Fusul fi Usul al-Tafsir
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 13897
      publisher: دار ابن الجوزي
      year: 1423
  review:
    status: model-labelled

- id: mafhum-al-tafsir-wa-al-tawil
  name:
    ar: مفهوم التفسير والتأويل والاستنباط والتدبر والمفسر
    en: Mafhum al-Tafsir wa-l-Ta'wil
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 8199
      publisher: دار ابن الجوزي
      year: 1427
  review:
    status: model-labelled
