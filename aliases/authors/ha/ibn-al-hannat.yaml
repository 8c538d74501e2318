id: ibn-al-hannat
name:
  ar: ابن الحناط
  en: Ibn al-Hannat
  translit: Ibn al-Ḥannāṭ
died: 437
prominence: 2
fields:
  - poet
  - physician
regions:
  - andalus
aliases:
  full:
    - محمد بن سليمان
  kunya:
    - أبو عبد الله
  nisba:
    - الرعيني
    - القرطبي
ids:
  tdv: ibnul-hannat
sources:
  - work: kahhala
    at: 10/50
    for:
      - name
      - died
  - work: tdv
    at: ibnul-hannat
    for:
      - name
      - died
review:
  status: model-labelled
