id: markaz-zadah-ahmad-afandi
name:
  ar: مركز زاده أحمد أفندي
  en: Markaz Zadah Ahmad Afandi
  translit: Markaz Zādah Aḥmad Afandī
died: 963
prominence: 2
fields:
  - sufi
  - translator
regions:
  - anatolia
aliases:
  known-as:
    - ابن مركز
  full:
    - أحمد بن موسى
  regional:
    - Merkezzâde Ahmed Efendi
ids:
  tdv: merkezzade-ahmed-efendi
sources:
  - work: hadiyya
    at: 1/142
    for:
      - name
      - died
  - work: tdv
    at: merkezzade-ahmed-efendi
    for:
      - name
      - died
review:
  status: model-labelled
