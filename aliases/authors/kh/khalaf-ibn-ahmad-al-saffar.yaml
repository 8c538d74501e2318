id: khalaf-ibn-ahmad-al-saffar
name:
  ar: خلف بن أحمد الصفار
  en: Khalaf ibn Ahmad al-Saffar
  translit: Khalaf ibn Aḥmad al-Ṣaffār
born: 326
died: 399
prominence: 2
fields:
  - statesman
regions:
  - iran
aliases:
  full:
    - خلف بن أحمد
  kunya:
    - أبو أحمد
  nisba:
    - السجزي
ids:
  tdv: halef-es-saffar
sources:
  - work: hadiyya
    at: 1/348
    for:
      - name
      - born
      - died
  - work: tdv
    at: halef-es-saffar
    for:
      - name
      - born
      - died
review:
  status: model-labelled
