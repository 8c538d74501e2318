id: recitation
name:
  ar: التجويد والقراءات
  en: Recitation and Readings
  translit: al-Tajwid wa al-Qira'at
prominence: 4
within: quranic-sciences
aliases:
  known-as:
    - التجويد
    - القراءات
    - تلاوة القرآن
    - Recitation
    - Quran recitation
    - Variant readings
    - Quranic readings
  sub-topic:
    - الوقف والابتداء
    - رسم المصحف
    - الترتيل
    - التلاوة
    - القراء
    - Reciters
    - Readers
ids:
  shamela: 5
review:
  status: model-labelled
