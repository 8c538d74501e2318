id: husayn-al-nuri
name:
  ar: حسين النوري الطبرسي
  en: Husayn al-Nuri al-Tabarsi
  translit: Ḥusayn al-Nūrī al-Ṭabarsī
born: 1254
died: 1320
prominence: 3
school: jafari
tradition: twelver
regions:
  - iraq
teachers:
  - murtada-al-ansari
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
ids:
  openiti: 1320NuriTabarsi
  lc: n85120125
review:
  status: model-labelled
