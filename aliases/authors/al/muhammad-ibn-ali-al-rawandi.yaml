id: muhammad-ibn-ali-al-rawandi
name:
  ar: محمد بن علي الراوندي
  en: Muhammad ibn Ali al-Rawandi
died: after 603
prominence: 2
fields:
  - historian
regions:
  - iran
aliases:
  full:
    - محمد بن علي بن سليمان
  kunya:
    - أبو بكر
  laqab:
    - نجم الدين
ids:
  tdv: ravendi-muhammed-b-ali
sources:
  - work: tdv
    at: ravendi-muhammed-b-ali
    for:
      - name
review:
  status: model-labelled
