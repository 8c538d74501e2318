id: abu-ali-al-balami
name:
  ar: أبو علي البلعمي
  en: Abu Ali al-Bal'ami
died: 4th century
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - محمد بن محمد
ids:
  tdv: belami-ebu-ali
sources:
  - work: tdv
    at: belami-ebu-ali
    for:
      - name
review:
  status: model-labelled
