id: junayd-al-shirazi
name:
  ar: جنيد الشيرازي
  en: Junayd al-Shirazi
  translit: Junayd al-Shīrāzī
died: about 801
prominence: 2
fields:
  - poet
  - historian
regions:
  - iran
aliases:
  full:
    - جنيد بن محمود
  kunya:
    - أبو القاسم
  laqab:
    - معين الدين
ids:
  tdv: cuneyd-i-sirazi
sources:
  - work: tdv
    at: cuneyd-i-sirazi
    for:
      - name
review:
  status: model-labelled
