id: ahmad-ibn-kamil-al-shajari
name:
  ar: أحمد بن كامل الشجري
  en: Ahmad ibn Kamil al-Shajari
  translit: Aḥmad ibn Kāmil al-Shajarī
died: 350
prominence: 2
fields:
  - jurist
  - historian
regions:
  - iraq
aliases:
  full:
    - أحمد بن كامل بن خلف بن شجرة
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
ids:
  openiti: 0350AhmadIbnKamilIbnKhalaf
  tdv: ahmed-b-kamil
sources:
  - work: kahhala
    at: 2/52
    for:
      - name
      - died
  - work: hadiyya
    at: 1/64
    for:
      - name
      - died
  - work: openiti
    at: 0350AhmadIbnKamilIbnKhalaf
    for:
      - name
      - died
  - work: tdv
    at: ahmed-b-kamil
    for:
      - name
      - died
review:
  status: model-labelled
