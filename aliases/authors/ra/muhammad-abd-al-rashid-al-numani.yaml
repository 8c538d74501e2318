id: muhammad-abd-al-rashid-al-numani
name:
  ar: محمد عبد الرشيد النعماني
  en: Muhammad Abd al-Rashid al-Nu'mani
died: 1420
prominence: 2
school: hanafi
regions:
  - south-asia
ids:
  shamela: 2548
  tdv: numani-muhammed-abdurresid
sources:
  - work: tdv
    at: numani-muhammed-abdurresid
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
