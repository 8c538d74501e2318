id: fiqh-topics
name:
  ar: مسائل فقهية
  en: Topics in Law
  translit: Masa'il Fiqhiyya
prominence: 3
within: fiqh
aliases:
  known-as:
    - بحوث فقهية
    - رسائل فقهية
    - Legal issues
    - Fiqh issues
    - Legal monographs
  sub-topic:
    - العبادات
    - المعاملات
    - الطهارة
    - الصلاة
    - الزكاة
    - الصيام
    - الحج
    - النكاح
    - الطلاق
    - فقه الأسرة
    - النوازل
    - Worship
    - Prayer
    - Fasting
    - Pilgrimage
    - Transactions
    - Family law
    - Islamic finance
ids:
  shamela: 19
review:
  status: model-labelled
