id: ali-ibn-munjib-ibn-al-sayrafi
name:
  ar: علي بن منجب ابن الصيرفي
  en: Ali ibn Munjib Ibn al-Sayrafi
died: 542
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - ابن الصيرفي
  full:
    - علي بن منجب بن سليمان
  kunya:
    - أبو القاسم
  laqab:
    - تاج الرياسة
ids:
  shamela: 1162
  openiti: 0542IbnMunjibTajRiyasaIbnSayrafi
  tdv: ibnus-sayrafi-ebul-kasim
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
