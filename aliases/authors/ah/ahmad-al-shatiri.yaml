id: ahmad-al-shatiri
name:
  ar: أحمد بن عمر الشاطري
  en: Ahmad ibn Umar al-Shatiri
died: 1360
prominence: 2
school: shafii
aliases:
  nisba:
    - الشاطري
    - الحضرمي
    - الشافعي
review:
  status: model-labelled
