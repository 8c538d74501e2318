id: ibn-shadhan-al-qummi
name:
  ar: ابن شاذان القمي
  en: Ibn Shadhan al-Qummi
  translit: Ibn Shādhān al-Qummī
died: after 412
prominence: 2
tradition: twelver
fields:
  - traditionist
aliases:
  full:
    - محمد بن أحمد بن علي بن الحسن
  kunya:
    - أبو الحسن
ids:
  openiti: 0412IbnAhmadQummi
sources:
  - work: kahhala
    at: 8/295
    for:
      - name
    says:
      died: alive in 412
  - work: hadiyya
    at: 2/63
    for:
      - name
    says:
      died: about 420
  - work: openiti
    at: 0412IbnAhmadQummi
    for:
      - name
review:
  status: model-labelled
