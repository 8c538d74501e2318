says:
  - قول
  - گفتهٔ
  - نظر
  - مرحوم

said:
  - می‌گوید
  - گوید
  - می‌نویسد
  - می‌فرماید
  - گفته

narrated:
  - روایت

book:
  - کتابش

book-after:
  - نوشتهٔ

within:
  - در

by:
  - اثر
  - نوشتهٔ

namesake:
  - خیابان
  - دانشگاه

shelf:
  - کتابهای
  - منابع

ibid:
  - همان منبع
  - پیشین
  - همانجا

students-of:
  - شاگردان
  - شاگرد

teachers-of:
  - استادان
  - اساتید

derived-from:
  - شرح‌های

exclude:
  - به جز
  - بجز
  - غیر از
