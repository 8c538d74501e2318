id: abu-al-ghanaim-al-narsi
name:
  ar: أبو الغنائم النرسي
  en: Abu al-Ghana'im al-Narsi
born: 424
died: 510
prominence: 1
regions:
  - iraq
aliases:
  full:
    - محمد بن علي بن ميمون
  kunya:
    - أبو الغنائم
  nisba:
    - النرسي
    - الكوفي
ids:
  shamela: 1749
  openiti: 0510AbuGhanaimNarsi
sources:
  - work: kahhala
    at: 11/66
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/83
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
