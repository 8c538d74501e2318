id: abu-al-fadl-al-sulaymani
name:
  ar: أبو الفضل السليماني
  en: Abu al-Fadl al-Sulaymani
  translit: Abū al-Faḍl al-Sulaymānī
died: 404
prominence: 2
fields:
  - traditionist
regions:
  - central-asia
aliases:
  full:
    - أحمد بن علي بن عمرو
  nisba:
    - البيكندي
ids:
  tdv: bikendi-ahmed-b-ali
sources:
  - work: kahhala
    at: 2/16
    for:
      - name
      - died
  - work: hadiyya
    at: 1/71
    for:
      - name
      - died
  - work: tdv
    at: bikendi-ahmed-b-ali
    for:
      - name
      - died
review:
  status: model-labelled
