schools.hanafi:
  - احناف
schools.shafii:
  - شوافع
schools.hanbali:
  - حنابلہ
fields.traditionist:
  - محدثین
fields.exegete:
  - مفسرین
fields.sufi:
  - صوفیاء
  - صوفیا
regions.south-asia:
  - برصغیر
