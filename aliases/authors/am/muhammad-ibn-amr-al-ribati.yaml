id: muhammad-ibn-amr-al-ribati
name:
  ar: محمد بن عمرو الرباطي
  en: Muhammad ibn Amr al-Ribati
died: 1244
prominence: 1
fields:
  - litterateur
regions:
  - morocco
aliases:
  full:
    - محمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - التهامي
    - الرباطي
sources:
  - work: kahhala
    at: 11/202
    for:
      - name
      - died
review:
  status: model-labelled
