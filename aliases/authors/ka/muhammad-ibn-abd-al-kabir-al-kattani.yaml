id: muhammad-ibn-abd-al-kabir-al-kattani
name:
  ar: محمد بن عبد الكبير الكتاني
  en: Muhammad ibn Abd al-Kabir al-Kattani
  translit: Muḥammad ibn ʻAbd al-Kabīr al-Kattānī
born: 1290
died: 1327
prominence: 2
fields:
  - sufi
regions:
  - morocco
aliases:
  full:
    - محمد بن عبد الكبير بن محمد
  kunya:
    - أبو الفيض
  nisba:
    - الحسني
    - الإدريسي
sources:
  - work: kahhala
    at: 10/185
    for:
      - name
      - born
      - died
review:
  status: model-labelled
