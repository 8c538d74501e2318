id: furughi-al-bistami
name:
  ar: فروغي البسطامي
  en: Furughi al-Bistami
died: 1274
prominence: 2
fields:
  - poet
regions:
  - iran
ids:
  tdv: furugi-i-bistami
sources:
  - work: tdv
    at: furugi-i-bistami
    for:
      - name
      - died
review:
  status: model-labelled
