id: sultan-al-mazzahi
name:
  ar: سلطان المزاحي
  en: Sultan al-Mazzahi
born: 985
died: 1075
prominence: 2
school: shafii
fields:
  - reciter
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - المزاحي
  full:
    - سلطان بن أحمد بن سلامة بن إسماعيل
  kunya:
    - أبو العزائم
  nisba:
    - المزاحي
    - المصري
    - الأزهري
sources:
  - work: kahhala
    at: 4/238
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/394
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
