id: ahmad-al-jami-al-namaqi
name:
  ar: أحمد الجامي النامقي
  en: Ahmad al-Jami al-Namaqi
  translit: Aḥmad al-Jāmī al-Nāmaqī
died: 536
prominence: 2
fields:
  - sufi
regions:
  - khurasan
aliases:
  known-as:
    - أحمد جام
  full:
    - أحمد بن أبي الحسن
  kunya:
    - أبو نصر
ids:
  tdv: cami-ahmed-i-nameki
sources:
  - work: kahhala
    at: 1/198
    for:
      - name
      - died
  - work: hadiyya
    at: 1/83
    for:
      - name
      - died
  - work: tdv
    at: cami-ahmed-i-nameki
    for:
      - name
      - died
  - work: fihrist
    at: person_17093307
    for:
      - name
review:
  status: model-labelled
