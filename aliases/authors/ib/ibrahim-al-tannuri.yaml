id: ibrahim-al-tannuri
name:
  ar: إبراهيم التنوري
  en: Ibrahim al-Tannuri
  translit: Ibrāhīm al-Tannūrī
died: 887
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  full:
    - إبراهيم بن الحسين
  nisba:
    - السيواسي
  regional:
    - İbrâhim Tennûrî
ids:
  tdv: ibrahim-tennuri
sources:
  - work: hadiyya
    at: 1/23
    for:
      - name
      - died
  - work: tdv
    at: ibrahim-tennuri
    for:
      - name
      - died
review:
  status: model-labelled
