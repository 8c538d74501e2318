id: fadl-haqq-al-khayrabadi
name:
  ar: فضل حق الخيرآبادي
  en: Fadl Haqq al-Khayrabadi
died: 1278
prominence: 2
school: hanafi
regions:
  - south-asia
ids:
  tdv: fazl-i-hak-hayrabadi
review:
  status: model-labelled
