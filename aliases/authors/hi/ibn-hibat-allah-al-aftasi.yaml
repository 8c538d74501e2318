id: ibn-hibat-allah-al-aftasi
name:
  ar: ابن هبة الله الأفطسي
  en: Ibn Hibat Allah al-Aftasi
died: after 515
prominence: 1
aliases:
  full:
    - محمد بن محمد بن هبة الله
  kunya:
    - أبو جعفر
  laqab:
    - أمين الدولة
  nisba:
    - الأفطسي
    - الحسيني
    - الطرابلسي
ids:
  shamela: 1922
  openiti: 0515IbnHibatAllah
sources:
  - work: kahhala
    at: 11/307
    says:
      died: 510
  - work: shamela
    for:
      - died
review:
  status: model-labelled
