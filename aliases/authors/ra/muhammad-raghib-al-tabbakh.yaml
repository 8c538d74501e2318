id: muhammad-raghib-al-tabbakh
name:
  ar: محمد راغب الطباخ
  en: Muhammad Raghib al-Tabbakh
  translit: Muḥammad Rāghib al-Ṭabbākh
died: 1370
prominence: 2
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - محمد راغب بن محمود بن هاشم
  nisba:
    - الحلبي
ids:
  openiti: 1370MuhammadRaghibTabbakh
  tdv: ragib-et-tabbah
sources:
  - work: openiti
    at: 1370MuhammadRaghibTabbakh
    for:
      - name
      - died
  - work: tdv
    at: ragib-et-tabbah
    for:
      - name
review:
  status: model-labelled
