- id: al-tadwin-al-mubakkir-li-al-sunna
  name:
    ar: التدوين المبكر للسنة بين الدكتور صبحي الصالح والمستشرقين
    en: al-Tadwin al-Mubakkir li-l-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96176
  review:
    status: model-labelled
