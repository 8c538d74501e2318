id: nasir-al-din-al-laqqani
name:
  ar: ناصر الدين اللقاني
  en: Nasir al-Din al-Laqqani
  translit: Nāṣir al-Dīn al-Laqqānī
born: 873
died: 958
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن حسن بن علي
  kunya:
    - أبو عبد الله
  nisba:
    - المصري
ids:
  openiti: 0958NasirDinLaqani
sources:
  - work: kahhala
    at: 9/203
    for:
      - name
      - born
    says:
      died: 957
  - work: kahhala
    at: 11/167
    for:
      - name
      - died
  - work: hadiyya
    at: 2/244
    for:
      - name
      - died
  - work: openiti
    at: 0958NasirDinLaqani
    for:
      - name
      - died
  - work: fihrist
    at: person_90040904
    for:
      - name
review:
  status: model-labelled
