id: ibrahim-al-barghamawi
name:
  ar: إبراهيم البرغموي
  en: Ibrahim al-Barghamawi
  translit: Ibrāhīm al-Barghamawī
died: 1014
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  known-as:
    - لوح خوان
  full:
    - إبراهيم بن مصطفى
  regional:
    - Bergamalı İbrâhim
ids:
  tdv: bergamali-ibrahim
sources:
  - work: kahhala
    at: 1/113
    for:
      - name
      - died
  - work: hadiyya
    at: 1/29
    for:
      - name
      - died
  - work: tdv
    at: bergamali-ibrahim
    for:
      - name
      - died
review:
  status: model-labelled
