id: six-imams-of-hadith
name:
  ar: الأئمة الستة
  en: The Six Imams of Hadith
  translit: al-A'imma al-Sitta
prominence: 3
members:
  authors:
    - al-bukhari
    - muslim-ibn-al-hajjaj
    - abu-dawud
    - al-tirmidhi
    - al-nasai
    - ibn-majah
aliases:
  known-as:
    - أصحاب الكتب الستة
    - The compilers of the six books
    - The authors of the six books
note: The compilers of the six books.
review:
  status: model-labelled
