id: abd-al-ali-al-birjandi
name:
  ar: عبد العلي البرجندي
  en: Abd al-Ali al-Birjandi
died: about 934
prominence: 2
regions:
  - khurasan
aliases:
  laqab:
    - نظام الدين
ids:
  tdv: bircendi
review:
  status: model-labelled
