died:
  - وفات
  - درگذشته
  - متوفای
  - م

born:
  - متولد

after:
  - پس از
  - بعد از

before:
  - پیش از

or:
  - یا

hijri:
  - ق
  - ه.ق
  - قمری

filler:
  - سال
