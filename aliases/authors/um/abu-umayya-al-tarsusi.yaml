id: abu-umayya-al-tarsusi
name:
  ar: أبو أمية الطرسوسي
  en: Abu Umayya al-Tarsusi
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
