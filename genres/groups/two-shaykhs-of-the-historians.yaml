id: two-shaykhs-of-the-historians
name:
  ar: الشيخان عند المؤرخين
  en: The Two Shaykhs of the Historians
  translit: al-Shaykhan inda al-Mu'arrikhin
prominence: 2
members:
  authors:
    - abu-bakr-al-siddiq
    - umar-ibn-al-khattab
note: Abu Bakr and Umar, as histories and reports of the Companions use the term.
review:
  status: model-labelled
