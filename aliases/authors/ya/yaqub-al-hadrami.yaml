id: yaqub-al-hadrami
name:
  ar: يعقوب الحضرمي
  en: Ya'qub al-Hadrami
  translit: Yaʻqūb al-Ḥaḍramī
born: 117
died: 205
prominence: 3
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - يعقوب بن إسحاق بن زيد
  kunya:
    - أبو محمد
  nisba:
    - البصري
ids:
  viaf: "75691365"
sources:
  - work: kahhala
    at: 13/243
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/536
    for:
      - name
      - died
review:
  status: model-labelled
