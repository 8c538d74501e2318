id: hanbali-fiqh
name:
  ar: الفقه الحنبلي
  en: Hanbali Law
  translit: al-Fiqh al-Hanbali
prominence: 4
aliases:
  known-as:
    - المذهب الحنبلي
    - فقه الحنابلة
    - Hanbali jurisprudence
    - Hanbali school
ids:
  shamela: 17
review:
  status: model-labelled
