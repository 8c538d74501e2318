id: muhammad-ibn-khalid-al-barqi
name:
  ar: محمد بن خالد البرقي
  en: Muhammad ibn Khalid al-Barqi
  translit: Muḥammad ibn Khālid al-Barqī
died: after 183
prominence: 1
tradition: twelver
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - محمد بن خالد بن عبد الرحمن
  kunya:
    - أبو عبد الله
  nisba:
    - القمي
sources:
  - work: kahhala
    at: 9/277
    for:
      - name
    says:
      died: alive in 183
  - work: hadiyya
    at: 2/8
    for:
      - name
    says:
      died: about 190
review:
  status: model-labelled
