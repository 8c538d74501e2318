id: umm-atiyya-al-ansariyya
name:
  ar: أم عطية الأنصارية
  en: Umm Atiyya al-Ansariyya
died: about 70
prominence: 2
regions:
  - hijaz
aliases:
  ism:
    - نسيبة
ids:
  tdv: ummu-atiyye
sources:
  - work: tdv
    at: ummu-atiyye
    for:
      - name
review:
  status: model-labelled
