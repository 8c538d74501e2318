id: ammar-ibn-ali-al-mawsili
name:
  ar: عمار بن علي الموصلي
  en: Ammar ibn Ali al-Mawsili
died: about 400
prominence: 2
fields:
  - physician
regions:
  - jazira
  - egypt
aliases:
  kunya:
    - أبو القاسم
ids:
  tdv: ammar-b-ali
sources:
  - work: tdv
    at: ammar-b-ali
    for:
      - name
review:
  status: model-labelled
