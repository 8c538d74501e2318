- id: abu-al-hasan-al-ashari
  name:
    ar: أبو الحسن الأشعري
    en: Abu al-Hasan al-Ash'ari
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12159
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
  review:
    status: model-labelled
