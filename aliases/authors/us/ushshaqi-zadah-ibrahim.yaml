id: ushshaqi-zadah-ibrahim
name:
  ar: عشاقي زاده إبراهيم
  en: Ushshaqi Zadah Ibrahim
  translit: ʻUshshāqī Zādah Ibrāhīm
died: 1136
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Uşşâkīzâde İbrâhim Efendi
ids:
  tdv: ussakizade-ibrahim-efendi
sources:
  - work: tdv
    at: ussakizade-ibrahim-efendi
    for:
      - name
      - died
review:
  status: model-labelled
