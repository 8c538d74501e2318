id: kalim-al-kashani
name:
  ar: كليم الكاشاني
  en: Kalim al-Kashani
died: 1061
prominence: 2
regions:
  - south-asia
aliases:
  kunya:
    - أبو طالب
ids:
  viaf: "53111694"
  tdv: kelim-i-kasani
sources:
  - work: tdv
    at: kelim-i-kasani
    for:
      - name
      - died
review:
  status: model-labelled
