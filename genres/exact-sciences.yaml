id: exact-sciences
name:
  ar: العلوم الرياضية والطبيعية
  en: Mathematical and Natural Sciences
  translit: al-Ulum al-Riyadiyya wa al-Tabi'iyya
prominence: 3
aliases:
  known-as:
    - العلوم الطبيعية
    - Natural sciences
    - Exact sciences
  sub-topic:
    - الرياضيات
    - الحساب
    - الجبر
    - الهندسة
    - الفلك
    - الهيئة
    - الكيمياء
    - البصريات
    - الموسيقى
    - Mathematics
    - Astronomy
    - Algebra
    - Geometry
    - Alchemy
    - Optics
    - Music
ids:
  nearest_shamela: 40
review:
  status: model-labelled
