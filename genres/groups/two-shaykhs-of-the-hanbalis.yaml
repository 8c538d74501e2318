id: two-shaykhs-of-the-hanbalis
name:
  ar: الشيخان عند الحنابلة
  en: The Two Shaykhs of the Hanbalis
  translit: al-Shaykhan inda al-Hanabila
prominence: 2
members:
  authors:
    - ibn-qudama
    - majd-al-din-ibn-taymiyya
note: Ibn Qudama and Majd al-Din Ibn Taymiyya, as Hanbali jurists use the term.
review:
  status: model-labelled
