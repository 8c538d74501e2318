id: abu-jafar-al-bahhathi
name:
  ar: أبو جعفر البحاثي
  en: Abu Ja'far al-Bahhathi
  translit: Abū Jaʻfar al-Baḥḥāthī
died: 463
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - khurasan
aliases:
  full:
    - محمد بن إسحاق
  nisba:
    - الزوزني
sources:
  - work: kahhala
    at: 9/41
    for:
      - name
      - died
  - work: hadiyya
    at: 2/73
    for:
      - name
      - died
review:
  status: model-labelled
