id: shafii-fiqh
name:
  ar: الفقه الشافعي
  en: Shafi'i Law
  translit: al-Fiqh al-Shafi'i
prominence: 4
aliases:
  known-as:
    - المذهب الشافعي
    - فقه الشافعية
    - Shafi'i jurisprudence
    - Shafi'i school
ids:
  shamela: 16
review:
  status: model-labelled
