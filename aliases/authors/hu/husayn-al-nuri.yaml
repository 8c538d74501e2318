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
fields:
  - traditionist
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
sources:
  - work: kahhala
    at: 4/46
    for:
      - name
      - born
      - died
review:
  status: model-labelled
