id: muhammad-ibn-al-husayn-al-zaghuli
name:
  ar: محمد بن الحسين الزاغولي
  en: Muhammad ibn al-Husayn al-Zaghuli
  translit: Muḥammad ibn al-Ḥusayn al-Zāghūlī
died: 559
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - محمد بن الحسين بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - المروزي
sources:
  - work: kahhala
    at: 9/254
    for:
      - name
      - died
  - work: hadiyya
    at: 2/94
    for:
      - name
      - died
review:
  status: model-labelled
