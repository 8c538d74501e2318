- id: subh-al-asha
  name:
    ar: صبح الأعشى في صناعة الإنشا
    en: Subh al-A'sha
  genres:
    - literature
    - history
  prominence: 3
  aliases:
    short-title:
      - صبح الأعشى
  editions:
    - shamela: 9429
  review:
    status: model-labelled

- id: nihayat-al-arab-al-qalqashandi
  name:
    ar: نهاية الأرب في معرفة أنساب العرب
    en: Nihayat al-Arab fi Ma'rifat Ansab al-Arab
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 31382
  review:
    status: model-labelled
