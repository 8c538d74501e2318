id: miram-chalabi
name:
  ar: ميرم چلبي
  en: Miram Chalabi
  translit: Mīram Chalabī
died: 931
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - anatolia
aliases:
  full:
    - محمود بن محمد
  regional:
    - Mîrim Çelebi
ids:
  tdv: mirim-celebi
sources:
  - work: tdv
    at: mirim-celebi
    for:
      - name
      - died
review:
  status: model-labelled
