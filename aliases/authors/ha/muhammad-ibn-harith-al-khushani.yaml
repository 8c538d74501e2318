id: muhammad-ibn-harith-al-khushani
name:
  ar: محمد بن حارث الخشني
  en: Muhammad ibn Harith al-Khushani
  translit: Muḥammad ibn Ḥārith al-Khushanī
died: 361
prominence: 2
school: maliki
fields:
  - historian
  - jurist
regions:
  - andalus
  - ifriqiya
aliases:
  full:
    - محمد بن حارث بن أسد
  kunya:
    - أبو عبد الله
  nisba:
    - القيرواني
ids:
  openiti: 0361Khushani
  tdv: huseni-muhammed-b-haris
sources:
  - work: kahhala
    at: 9/168
    for:
      - name
      - died
  - work: hadiyya
    at: 2/38
    for:
      - name
  - work: tdv
    at: huseni-muhammed-b-haris
    for:
      - name
      - died
  - work: fihrist
    at: person_54214735
    for:
      - name
  - work: kahhala
    at: 9/45
    for:
      - name
      - died
  - work: hadiyya
    at: 2/47
    for:
      - name
      - died
  - work: openiti
    at: 0361Khushani
    for:
      - name
      - died
review:
  status: model-labelled
