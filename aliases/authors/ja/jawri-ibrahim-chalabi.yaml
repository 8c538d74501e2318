id: jawri-ibrahim-chalabi
name:
  ar: جوري إبراهيم چلبي
  en: Jawri Ibrahim Chalabi
  translit: Jawrī Ibrāhīm Chalabī
died: 1065
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Cevrî İbrâhim Çelebi
ids:
  tdv: cevri-ibrahim-celebi
sources:
  - work: tdv
    at: cevri-ibrahim-celebi
    for:
      - name
      - died
review:
  status: model-labelled
