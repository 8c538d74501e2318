id: ibrahim-haqqi-al-ardarumi
name:
  ar: إبراهيم حقي الأرضرومي
  en: Ibrahim Haqqi al-Ardarumi
  translit: Ibrāhīm Ḥaqqī al-Arḍarūmī
died: 1194
prominence: 3
fields:
  - sufi
regions:
  - anatolia
aliases:
  regional:
    - Erzurumlu İbrahim Hakkı
ids:
  viaf: "70602428"
  tdv: ibrahim-hakki-erzurumi
sources:
  - work: kahhala
    at: 1/25
    for:
      - name
    says:
      died: 1195
  - work: hadiyya
    at: 1/39
    for:
      - name
    says:
      died: 1195
  - work: tdv
    at: ibrahim-hakki-erzurumi
    for:
      - died
review:
  status: model-labelled
