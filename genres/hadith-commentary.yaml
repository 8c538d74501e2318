id: hadith-commentary
name:
  ar: شروح الحديث
  en: Hadith Commentary
  translit: Shuruh al-Hadith
prominence: 4
aliases:
  known-as:
    - شرح الحديث
    - Hadith commentaries
    - Hadith explanation
    - Hadis şerhleri
  sub-topic:
    - فقه الحديث
    - شرح أحاديث الأحكام
ids:
  shamela: 7
review:
  status: model-labelled
