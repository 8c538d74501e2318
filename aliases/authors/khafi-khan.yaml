id: khafi-khan
name:
  ar: خافي خان
  en: Khafi Khan
prominence: 2
regions:
  - south-asia
aliases:
  ism:
    - محمد هاشم
ids:
  viaf: "44737861"
review:
  status: model-labelled
