id: husayn-al-nuri
name:
  ar: حسين النوري الطبرسي
  en: Husayn al-Nuri al-Tabarsi
died: 1320
prominence: 3
aliases:
  known-as:
    - المحدث النوري
    - الميرزا النوري
    - النوري الطبرسي
  full:
    - حسين بن محمد تقي
  nisba:
    - النوري
    - الطبرسي
review:
  status: model-labelled
