id: shahnawaz-khan
name:
  ar: شاهنواز خان
  en: Shahnawaz Khan
died: 1171
prominence: 2
regions:
  - south-asia
aliases:
  laqab:
    - صمصام الدولة
ids:
  viaf: "72822762"
review:
  status: model-labelled
