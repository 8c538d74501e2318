id: two-shaykhs-of-the-hanafis
name:
  ar: الشيخان عند الحنفية
  en: The Two Shaykhs of the Hanafis
  translit: al-Shaykhan inda al-Hanafiyya
prominence: 3
members:
  authors:
    - abu-hanifa
    - abu-yusuf
note: Abu Hanifa and Abu Yusuf, as Hanafi jurists use the term.
review:
  status: model-labelled
