says:
  - بقول

honorific:
  - حضرت

said:
  - فرماتے
  - کہتے
  - لکھتے
  - نے فرمایا
  - نے کہا
  - کا قول
  - کے نزدیک

blessed:
  - رحمۃ
  - رح

narrated:
  - بحوالہ

narrated-after:
  - کی حدیث
  - کی روایت
  - کی ایک روایت
  - کی ایک حدیث

within-after:
  - میں

and:
  - اور

shelf:
  - کتابیں

ibid:
  - حوالہ سابق

students-after:
  - کے شاگرد
  - کے شاگردوں
  - کے تلامذہ

teachers-after:
  - کے اساتذہ
  - کے استاد

derived-after:
  - کی شروح
  - کی شروحات

exclude-after:
  - کے علاوہ
  - کے سوا
