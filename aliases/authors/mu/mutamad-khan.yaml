id: mutamad-khan
name:
  ar: معتمد خان
  en: Mu'tamad Khan
died: 1049
prominence: 2
regions:
  - south-asia
aliases:
  ism:
    - محمد شريف
ids:
  viaf: "71827117"
review:
  status: model-labelled
