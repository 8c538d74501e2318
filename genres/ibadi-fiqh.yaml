id: ibadi-fiqh
name:
  ar: الفقه الإباضي
  en: Ibadi Law
  translit: al-Fiqh al-Ibadi
prominence: 2
aliases:
  known-as:
    - فقه الإباضية
    - المذهب الإباضي
    - Ibadi jurisprudence
review:
  status: model-labelled
