id: murtada-al-ansari
name:
  ar: مرتضى الأنصاري
  en: Murtada al-Ansari
died: 1281
prominence: 3
aliases:
  known-as:
    - الشيخ الأنصاري
  full:
    - مرتضى بن محمد أمين
  nisba:
    - الأنصاري
    - الدزفولي
    - التستري
  epithet:
    - الشيخ الأعظم
review:
  status: model-labelled
