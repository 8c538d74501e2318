id: muhammad-ibn-al-walid-al-samarqandi
name:
  ar: محمد بن الوليد السمرقندي
  en: Muhammad ibn al-Walid al-Samarqandi
  translit: Muḥammad ibn al-Walīd al-Samarqandī
died: after 450
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - محمد بن الوليد
  kunya:
    - أبو علي
sources:
  - work: kahhala
    at: 12/96
    for:
      - name
    says:
      died: alive in 450
  - work: hadiyya
    at: 2/71
    for:
      - name
      - died
review:
  status: model-labelled
