id: zaydi-fiqh
name:
  ar: الفقه الزيدي
  en: Zaydi Law
  translit: al-Fiqh al-Zaydi
prominence: 2
aliases:
  known-as:
    - فقه الزيدية
    - المذهب الزيدي
    - Zaydi jurisprudence
review:
  status: model-labelled
