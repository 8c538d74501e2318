id: fadl-haqq-al-khayrabadi
name:
  ar: فضل حق الخيرآبادي
  en: Fadl Haqq al-Khayrabadi
born: 1212
died: 1278
prominence: 2
school: hanafi
regions:
  - south-asia
ids:
  tdv: fazl-i-hak-hayrabadi
sources:
  - work: kahhala
    at: 11/130
    for:
      - born
      - died
      - school
  - work: tdv
    at: fazl-i-hak-hayrabadi
    for:
      - name
review:
  status: model-labelled
