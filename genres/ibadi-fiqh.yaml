id: ibadi-fiqh
name:
  ar: الفقه الإباضي
  en: Ibadi Law
  translit: al-Fiqh al-Ibadi
prominence: 2
within: fiqh
aliases:
  known-as:
    - فقه الإباضية
    - المذهب الإباضي
    - Ibadi jurisprudence
    - الإباضية
    - Ibadis
    - Ibadi school
    - Ibadi madhhab
    - Mazhab Ibadi
    - İbâzî mezhebi
    - Ибадитский мазхаб
review:
  status: model-labelled
