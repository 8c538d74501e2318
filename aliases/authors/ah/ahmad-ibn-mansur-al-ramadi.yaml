id: ahmad-ibn-mansur-al-ramadi
name:
  ar: أحمد بن منصور الرمادي
  en: Ahmad ibn Mansur al-Ramadi
born: 182
died: 265
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن منصور بن سيار
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
    - الرمادي
sources:
  - work: kahhala
    at: 2/183
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/50
    for:
      - name
      - died
review:
  status: model-labelled
