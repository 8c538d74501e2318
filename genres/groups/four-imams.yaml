id: four-imams
name:
  ar: الأئمة الأربعة
  en: The Four Imams
  translit: al-A'imma al-Arba'a
prominence: 5
members:
  authors:
    - abu-hanifa
    - malik-ibn-anas
    - al-shafii
    - ahmad-ibn-hanbal
aliases:
  known-as:
    - أئمة المذاهب الأربعة
    - چار امام
    - The four Sunni imams
    - The founders of the four schools
    - Eimme-i Erbaa
    - Dört İmam
    - Dört mezhep imamı
    - Empat Imam Mazhab
    - Imam Empat
    - Les quatre imams
    - Die vier Imame
    - Четыре имама
    - চার ইমাম
note: The eponyms of the four Sunni schools of law.
review:
  status: model-labelled
