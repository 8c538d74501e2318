- id: al-tasawwuf-al-mansha-wa-al-masadir
  name:
    ar: التصوف المنشأ والمصادر
    en: al-Tasawwuf al-Mansha wa-l-Masadir
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 5367
      publisher: إدارة ترجمان السنة
      place: لاهور
      year: 1406/1986
  review:
    status: model-labelled

- id: al-radd-ala-al-duktur-abd-al-wahid-wafi
  name:
    ar: الرد على الدكتور عبد الواحد وافي في كتابه بين الشيعة وأهل السنة
    en: al-Radd ala al-Duktur Abd al-Wahid Wafi
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 37553
      publisher: إدارة ترجمان السنة
      place: لاهور
  review:
    status: model-labelled

- id: al-shia-wa-ahl-al-bayt
  name:
    ar: الشيعة وأهل البيت
    en: al-Shi'a wa-Ahl al-Bayt
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 37552
      publisher: إدارة ترجمان السنة
      place: لاهور
  review:
    status: model-labelled

- id: al-shia-wa-al-tashayyu
  name:
    ar: الشيعة والتشيع فرق وتاريخ
    en: al-Shi'a wa-l-Tashayyu
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 37478
      publisher: إدارة ترجمان السنة
      place: لاهور
      year: 1415/1995
  review:
    status: model-labelled

- id: al-shia-wa-al-sunna
  name:
    ar: الشيعة والسنة
    en: al-Shi'a wa-l-Sunna
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 37548
      publisher: إدارة ترجمان السنة
      place: لاهور
  review:
    status: model-labelled

- id: al-shia-wa-al-quran
  name:
    ar: الشيعة والقرآن
    en: al-Shi'a wa-l-Qur'an
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 37550
      publisher: إدارة ترجمان السنة
      place: لاهور
  review:
    status: model-labelled

- id: dirasat-fi-al-tasawwuf
  name:
    ar: دراسات في التصوف
    en: Dirasat fi al-Tasawwuf
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 12798
      publisher: دار الإمام المجدد
      year: 1426/2005
  review:
    status: model-labelled
