id: rida-al-hindi
name:
  ar: رضا الهندي
  en: Rida al-Hindi
  translit: Riḍā al-Hindī
born: 1290
died: 1362
prominence: 1
tradition: twelver
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - رضا بن محمد بن هاشم
  nisba:
    - النقوي
    - الموسوي
    - النجفي
sources:
  - work: kahhala
    at: 4/164
    for:
      - name
      - born
      - died
review:
  status: model-labelled
