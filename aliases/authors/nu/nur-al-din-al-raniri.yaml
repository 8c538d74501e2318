id: nur-al-din-al-raniri
name:
  ar: نور الدين الرانيري
  en: Nur al-Din al-Raniri
  translit: Nūr al-Dīn al-Rānīrī
died: 1068
prominence: 3
school: shafii
tradition: sunni
fields:
  - sufi
  - theologian
regions:
  - southeast-asia
  - south-asia
aliases:
  known-as:
    - الرانيري
  full:
    - محمد بن علي بن حسنجي
  laqab:
    - نور الدين
  nisba:
    - الرانيري
    - الشافعي
ids:
  tdv: nureddin-er-raniri
sources:
  - work: tdv
    at: nureddin-er-raniri
    for:
      - name
      - died
review:
  status: model-labelled
