id: two-shaykhs-of-the-shafiis
name:
  ar: الشيخان عند الشافعية
  en: The Two Shaykhs of the Shafi'is
  translit: al-Shaykhan inda al-Shafi'iyya
prominence: 3
members:
  authors:
    - abu-al-qasim-al-rafii
    - al-nawawi
note: Al-Rafi'i and al-Nawawi, as Shafi'i jurists use the term.
review:
  status: model-labelled
