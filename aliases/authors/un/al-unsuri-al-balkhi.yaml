id: al-unsuri-al-balkhi
name:
  ar: العنصري البلخي
  en: al-Unsuri al-Balkhi
  translit: al-ʻUnṣurī al-Balkhī
died: 431
prominence: 3
fields:
  - poet
regions:
  - khurasan
aliases:
  known-as:
    - عنصري
  full:
    - الحسن بن أحمد
  kunya:
    - أبو القاسم
ids:
  viaf: "45665479"
  tdv: unsuri
sources:
  - work: hadiyya
    at: 1/275
    for:
      - name
      - died
  - work: tdv
    at: unsuri
    for:
      - name
      - died
review:
  status: model-labelled
