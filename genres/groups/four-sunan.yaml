id: four-sunan
name:
  ar: السنن الأربعة
  en: The Four Sunan
  translit: al-Sunan al-Arba'a
prominence: 4
members:
  books:
    - sunan-abi-dawud
    - sunan-al-tirmidhi
    - sunan-al-nasai
    - sunan-ibn-majah
aliases:
  known-as:
    - السنن الأربع
    - أصحاب السنن
    - أصحاب السنن الأربعة
    - Sünen-i Erbaa
    - Dört Sünen
    - Empat Kitab Sunan
    - Les quatre Sunan
    - Die vier Sunan-Werke
    - Четыре Сунана
    - সুনানে আরবাআ
note: The six books without the two Sahihs.
review:
  status: model-labelled
