id: umm-atiyya-al-ansariyya
name:
  ar: أم عطية الأنصارية
  en: Umm Atiyya al-Ansariyya
prominence: 2
regions:
  - hijaz
aliases:
  ism:
    - نسيبة
review:
  status: model-labelled
