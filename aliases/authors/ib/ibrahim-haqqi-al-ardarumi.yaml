id: ibrahim-haqqi-al-ardarumi
name:
  ar: إبراهيم حقي الأرضرومي
  en: Ibrahim Haqqi al-Ardarumi
  translit: Ibrāhīm Ḥaqqī al-Arḍarūmī
died: 1194
prominence: 3
regions:
  - anatolia
aliases:
  regional:
    - Erzurumlu İbrahim Hakkı
ids:
  tdv: ibrahim-hakki-erzurumi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
