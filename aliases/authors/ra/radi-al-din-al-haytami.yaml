id: radi-al-din-al-haytami
name:
  ar: رضي الدين الهيتمي
  en: Radi al-Din al-Haytami
  translit: Raḍī al-Dīn al-Haytamī
died: 1041
prominence: 1
school: shafii
regions:
  - hijaz
aliases:
  full:
    - رضي الدين بن عبد الرحمن بن أحمد
  nisba:
    - السعدي
sources:
  - work: kahhala
    at: 4/166
    for:
      - name
      - died
  - work: hadiyya
    at: 1/369
    for:
      - name
      - died
review:
  status: model-labelled
