id: abu-ali-al-balami
name:
  ar: أبو علي البلعمي
  en: Abu Ali al-Bal'ami
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - محمد بن محمد
review:
  status: model-labelled
