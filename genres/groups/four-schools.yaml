id: four-schools
name:
  ar: المذاهب الأربعة
  en: The Four Schools
  translit: al-Madhahib al-Arba'a
prominence: 4
members:
  genres:
    - hanafi-fiqh
    - maliki-fiqh
    - shafii-fiqh
    - hanbali-fiqh
aliases:
  known-as:
    - المذاهب الفقهية الأربعة
    - The four madhhabs
    - The four Sunni schools
    - The four schools of law
    - Dört mezhep
    - Mezâhib-i Erbaa
    - Empat mazhab
    - Les quatre écoles
    - Die vier Rechtsschulen
    - Четыре мазхаба
    - চার মাযহাব
note: The law books of the four Sunni schools.
review:
  status: model-labelled
