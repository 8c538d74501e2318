- id: abu-al-hasan-al-ashari
  name:
    ar: أبو الحسن الأشعري
    en: Abu al-Hasan al-Ash'ari
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12159
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1394/1974
  review:
    status: model-labelled

- id: al-tadlis-wa-al-mudallisun
  name:
    ar: التدليس والمدلسون
    en: al-Tadlis wa-l-Mudallisun
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 22949
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-mafhum-al-sahih-li-al-tawassul
  name:
    ar: المفهوم الصحيح للتوسل
    en: al-Mafhum al-Sahih li-l-Tawassul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8946
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1398/1978
  review:
    status: model-labelled

- id: kashf-al-sutur
  name:
    ar: كشف الستور في نهي النساء عن زيارة القبور
    en: Kashf al-Sutur
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 5046
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1401/1981
  review:
    status: model-labelled
