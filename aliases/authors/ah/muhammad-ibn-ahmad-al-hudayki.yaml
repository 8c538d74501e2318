id: muhammad-ibn-ahmad-al-hudayki
name:
  ar: محمد بن أحمد الحضيكي
  en: Muhammad ibn Ahmad al-Hudayki
  translit: Muḥammad ibn Aḥmad al-Ḥuḍaykī
born: 1118
died: 1189
prominence: 2
school: maliki
fields:
  - historian
regions:
  - morocco
aliases:
  full:
    - محمد بن أحمد بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الجزولي
    - السوسي
ids:
  tdv: hudayki
sources:
  - work: kahhala
    at: 8/280
    for:
      - name
      - born
      - died
  - work: tdv
    at: hudayki
    for:
      - name
      - died
review:
  status: model-labelled
