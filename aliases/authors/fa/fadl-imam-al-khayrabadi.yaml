id: fadl-imam-al-khayrabadi
name:
  ar: فضل إمام الخيرآبادي
  en: Fadl Imam al-Khayrabadi
  translit: Faḍl Imām al-Khayrābādī
died: 1244
prominence: 2
fields:
  - logician
regions:
  - south-asia
aliases:
  full:
    - فضل إمام بن محمد أرشد
  nisba:
    - العمري
ids:
  tdv: fazl-i-imam-hayrabadi
sources:
  - work: tdv
    at: fazl-i-imam-hayrabadi
    for:
      - name
      - died
review:
  status: model-labelled
