id: al-rusafi-al-balansi
name:
  ar: الرصافي البلنسي
  en: al-Rusafi al-Balansi
  translit: al-Ruṣāfī al-Balansī
died: 572
prominence: 2
fields:
  - poet
regions:
  - andalus
aliases:
  full:
    - محمد بن غالب
  kunya:
    - أبو عبد الله
ids:
  openiti: 0572RusafiBalansi
  tdv: rusafi-muhammed-b-galib
sources:
  - work: kahhala
    at: 11/110
    for:
      - name
  - work: openiti
    at: 0572RusafiBalansi
    for:
      - name
      - died
  - work: tdv
    at: rusafi-muhammed-b-galib
    for:
      - name
      - died
review:
  status: model-labelled
