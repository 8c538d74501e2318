id: abu-ali-al-balkhi
name:
  ar: أبو علي البلخي
  en: Abu Ali al-Balkhi
  translit: Abū ʻAlī al-Balkhī
died: 295
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - عبد الله بن محمد بن علي
ids:
  tdv: belhi-ebu-ali
sources:
  - work: kahhala
    at: 6/132
    for:
      - name
      - died
  - work: hadiyya
    at: 1/442
    for:
      - name
      - died
  - work: tdv
    at: belhi-ebu-ali
    for:
      - name
      - died
review:
  status: model-labelled
