id: hanafi-fiqh
name:
  ar: الفقه الحنفي
  en: Hanafi Law
  translit: al-Fiqh al-Hanafi
prominence: 4
aliases:
  known-as:
    - المذهب الحنفي
    - فقه الحنفية
    - فقه الأحناف
    - Hanafi jurisprudence
    - Hanafi school
ids:
  shamela: 14
review:
  status: model-labelled
