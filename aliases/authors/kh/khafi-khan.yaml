id: khafi-khan
name:
  ar: خافي خان
  en: Khafi Khan
died: after 1135
prominence: 2
regions:
  - south-asia
aliases:
  ism:
    - محمد هاشم
ids:
  viaf: "44737861"
  tdv: hafi-han
sources:
  - work: tdv
    at: hafi-han
    for:
      - name
review:
  status: model-labelled
