id: abd-al-ali-al-birjandi
name:
  ar: عبد العلي البرجندي
  en: Abd al-Ali al-Birjandi
died: about 934
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - عبد العلي بن محمد بن حسين
  laqab:
    - نظام الدين
ids:
  tdv: bircendi
sources:
  - work: kahhala
    at: 5/266
    for:
      - name
      - aliases
    says:
      died: 932
  - work: hadiyya
    at: 1/586
    for:
      - name
    says:
      died: 932
  - work: tdv
    at: bircendi
    for:
      - name
review:
  status: model-labelled
