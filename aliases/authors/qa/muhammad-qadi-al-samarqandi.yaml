id: muhammad-qadi-al-samarqandi
name:
  ar: محمد قاضي السمرقندي
  en: Muhammad Qadi al-Samarqandi
  translit: Muḥammad Qāḍī al-Samarqandī
died: 10th century
prominence: 1
fields:
  - sufi
regions:
  - central-asia
aliases:
  nisba:
    - النقشبندي
sources:
  - work: kahhala
    at: 10/5
    for:
      - name
    says:
      died: 926
  - work: hadiyya
    at: 2/229
    for:
      - name
    says:
      died: about 926
review:
  status: model-labelled
