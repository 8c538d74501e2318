id: abu-umayya-al-tarsusi
name:
  ar: أبو أمية الطرسوسي
  en: Abu Umayya al-Tarsusi
born: 180
died: 273
prominence: 1
aliases:
  full:
    - محمد بن إبراهيم بن مسلم
  kunya:
    - أبو أمية
  nisba:
    - الطرسوسي
    - الخزاعي
    - البغدادي
ids:
  shamela: 550
  openiti: 0273AbuUmayyaTarsusi
sources:
  - work: kahhala
    at: 8/219
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/18
    for:
      - name
      - died
  - work: zirikli
    at: محمد بن إبراهيم
    for:
      - name
      - died
  - work: taqrib
    at: "5700"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
