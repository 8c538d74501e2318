id: hadith-collections
name:
  ar: كتب السنة
  en: Hadith Collections
  translit: Kutub al-Sunna
prominence: 5
aliases:
  known-as:
    - الحديث
    - السنة
    - الأحاديث
    - متون الحديث
    - الحديث النبوي
    - الحديث الشريف
    - السنة النبوية
    - Prophetic traditions
    - Hadiths
  sub-topic:
    - الصحاح
    - السنن
    - المسانيد
    - المصنفات
    - الأجزاء الحديثية
ids:
  shamela: 6
review:
  status: model-labelled
