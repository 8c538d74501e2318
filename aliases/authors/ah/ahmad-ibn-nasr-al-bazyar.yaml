id: ahmad-ibn-nasr-al-bazyar
name:
  ar: أحمد بن نصر البازيار
  en: Ahmad ibn Nasr al-Bazyar
  translit: Aḥmad ibn Naṣr al-Bāzyār
died: 352
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - أحمد بن نصر بن الحسين
  kunya:
    - أبو علي
sources:
  - work: kahhala
    at: 2/194
    for:
      - name
      - died
  - work: hadiyya
    at: 1/64
    for:
      - name
review:
  status: model-labelled
