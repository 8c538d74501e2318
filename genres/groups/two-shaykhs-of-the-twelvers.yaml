id: two-shaykhs-of-the-twelvers
name:
  ar: الشيخان عند الإمامية
  en: The Two Shaykhs of the Twelvers
  translit: al-Shaykhan inda al-Imamiyya
prominence: 2
members:
  authors:
    - al-shaykh-al-mufid
    - al-shaykh-al-tusi
note: Al-Mufid and al-Tusi, as Twelver jurists use the term.
review:
  status: model-labelled
