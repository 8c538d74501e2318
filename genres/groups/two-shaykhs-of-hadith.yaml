id: two-shaykhs-of-hadith
name:
  ar: الشيخان عند المحدثين
  en: The Two Shaykhs of Hadith
  translit: al-Shaykhan inda al-Muhaddithin
prominence: 4
members:
  authors:
    - al-bukhari
    - muslim-ibn-al-hajjaj
note: Al-Bukhari and Muslim, as scholars of hadith use the term.
review:
  status: model-labelled
