- id: al-taliq-ala-al-rahiq-al-makhtum
  name:
    ar: التعليق على الرحيق المختوم
    en: al-Ta'liq ala al-Rahiq al-Makhtum
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 14572
  relations:
    gloss-on:
      - al-rahiq-al-makhtum
  review:
    status: model-labelled

- id: al-ahadith-al-daifa-wa-al-mawdua-allati-hakama-alayha-al-hafiz-ibn-kathir
  name:
    ar: الأحاديث الضعيفة والموضوعة التي حكم عليها الحافظ ابن كثير في تفسيره
    en: al-Ahadith al-Da'ifa wa-l-Mawdu'a allati Hakama alayha al-Hafiz Ibn Kathir
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 14571
  relations:
    study-of:
      - tafsir-ibn-kathir
  review:
    status: model-labelled

- id: fath-al-rahman-fi-bayan-hajr-al-quran
  name:
    ar: فتح الرحمن في بيان هجر القرآن
    en: Fath al-Rahman fi Bayan Hajr al-Qur'an
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17066
  review:
    status: model-labelled
