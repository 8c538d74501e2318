id: abu-al-fadl-al-khuzai
name:
  ar: أبو الفضل الخزاعي
  en: Abu al-Fadl al-Khuza'i
  translit: Abū al-Faḍl al-Khuzāʻī
died: 408
prominence: 2
fields:
  - reciter
regions:
  - iran
aliases:
  full:
    - محمد بن جعفر بن عبد الكريم
  nisba:
    - الجرجاني
sources:
  - work: kahhala
    at: 9/153
    for:
      - name
      - died
  - work: hadiyya
    at: 2/60
    for:
      - name
      - died
review:
  status: model-labelled
