id: al-rashid-ibn-al-zubayr
name:
  ar: الرشيد ابن الزبير
  en: al-Rashid Ibn al-Zubayr
  translit: al-Rashīd Ibn al-Zubayr
died: 563
prominence: 2
fields:
  - poet
  - litterateur
regions:
  - egypt
aliases:
  full:
    - أحمد بن علي بن إبراهيم
  nisba:
    - الغساني
    - الأسواني
ids:
  openiti: 0563RashidAswani
sources:
  - work: kahhala
    at: 1/315
    for:
      - name
      - died
  - work: hadiyya
    at: 1/86
    for:
      - name
      - died
  - work: openiti
    at: 0563RashidAswani
    for:
      - name
      - died
review:
  status: model-labelled
