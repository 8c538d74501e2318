id: ibn-nuh-al-qusi
name:
  ar: ابن نوح القوصي
  en: Ibn Nuh al-Qusi
  translit: Ibn Nūḥ al-Qūṣī
died: 708
prominence: 2
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - عبد الغفار بن أحمد بن عبد المجيد
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 5/267
    for:
      - name
      - died
  - work: hadiyya
    at: 1/587
    for:
      - name
      - died
review:
  status: model-labelled
