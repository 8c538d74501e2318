id: nur-al-din-al-ahmad-abadi
name:
  ar: نور الدين الأحمد آبادي
  en: Nur al-Din al-Ahmad Abadi
born: 1064
died: 1155
prominence: 1
fields:
  - sufi
  - traditionist
regions:
  - south-asia
aliases:
  laqab:
    - نور الدين
  nisba:
    - الهندي
sources:
  - work: kahhala
    at: 2/111
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/173
    for:
      - name
      - born
      - died
review:
  status: model-labelled
