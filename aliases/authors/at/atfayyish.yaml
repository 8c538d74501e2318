id: atfayyish
name:
  ar: محمد بن يوسف أطفيش
  en: Muhammad ibn Yusuf Atfayyish
  translit: Muḥammad ibn Yūsuf Aṭfayyish
born: about 1236
died: 1332
prominence: 3
school: ibadi
tradition: ibadi
theology: ibadi
fields:
  - exegete
  - jurist
regions:
  - maghrib
aliases:
  known-as:
    - أطفيش
    - امحمد أطفيش
  full:
    - محمد بن يوسف بن عيسى
  nisba:
    - الإباضي
  epithet:
    - قطب الأئمة
ids:
  openiti: 1332QutbAtfayyish
  tdv: ettafeyyis
sources:
  - work: kahhala
    at: 12/133
    for:
      - name
      - died
    says:
      born: 1236
  - work: tdv
    at: ettafeyyis
    for:
      - died
review:
  status: model-labelled
