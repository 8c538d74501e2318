id: shams-al-din-al-daylami
name:
  ar: شمس الدين الديلمي
  en: Shams al-Din al-Daylami
  translit: Shams al-Dīn al-Daylamī
died: after 589
prominence: 2
fields:
  - sufi
aliases:
  full:
    - محمد بن عبد الملك
  kunya:
    - أبو ثابت
ids:
  openiti: 0595Daylami
sources:
  - work: kahhala
    at: 10/257
    for:
      - name
    says:
      died: alive in 589
  - work: hadiyya
    at: 2/103
    for:
      - name
  - work: openiti
    at: 0595Daylami
    for:
      - name
review:
  status: model-labelled
