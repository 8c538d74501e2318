id: al-habbak-al-tilimsani
name:
  ar: الحباك التلمساني
  en: al-Habbak al-Tilimsani
  translit: al-Ḥabbāk al-Tilimsānī
died: 867
prominence: 2
fields:
  - astronomer
regions:
  - maghrib
aliases:
  full:
    - محمد بن أحمد بن أبي يحيى
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 9/27
    for:
      - name
      - died
  - work: hadiyya
    at: 2/203
    for:
      - name
      - died
review:
  status: model-labelled
