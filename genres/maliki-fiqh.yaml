id: maliki-fiqh
name:
  ar: الفقه المالكي
  en: Maliki Law
  translit: al-Fiqh al-Maliki
prominence: 4
aliases:
  known-as:
    - المذهب المالكي
    - فقه المالكية
    - Maliki jurisprudence
    - Maliki school
ids:
  shamela: 15
review:
  status: model-labelled
