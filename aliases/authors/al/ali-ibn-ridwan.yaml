id: ali-ibn-ridwan
name:
  ar: علي بن رضوان
  en: Ali ibn Ridwan
died: 453 or 460
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - ابن رضوان المصري
  kunya:
    - أبو الحسن
ids:
  openiti: 0453CaliIbnRidwan
  tdv: ibn-ridvan-ali
review:
  status: model-labelled
