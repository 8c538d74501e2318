id: hadith-sciences
name:
  ar: علوم الحديث
  en: Hadith Sciences
  translit: Ulum al-Hadith
prominence: 4
aliases:
  known-as:
    - مصطلح الحديث
    - المصطلح
    - أصول الحديث
    - Hadith terminology
    - Hadith studies
    - Hadith methodology
    - Hadith criticism
    - Science of hadith
    - Principles of hadith
    - Hadis usulü
  sub-topic:
    - الجرح والتعديل
    - مختلف الحديث
    - Narrator criticism
ids:
  shamela: 10
review:
  status: model-labelled
