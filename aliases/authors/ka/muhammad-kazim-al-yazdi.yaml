id: muhammad-kazim-al-yazdi
name:
  ar: محمد كاظم اليزدي
  en: Muhammad Kazim al-Yazdi
  translit: Muḥammad Kāẓim al-Yazdī
born: about 1247
died: 1337
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - كاظم اليزدي
  full:
    - محمد كاظم بن عبد العظيم
  nisba:
    - اليزدي
    - الطباطبائي
  epithet:
    - صاحب العروة
ids:
  lc: n86099941
sources:
  - work: kahhala
    at: 11/156
    for:
      - name
      - died
    says:
      born: 1247
review:
  status: model-labelled
