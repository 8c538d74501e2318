id: ali-ibn-munjib-ibn-al-sayrafi
name:
  ar: علي بن منجب ابن الصيرفي
  en: Ali ibn Munjib Ibn al-Sayrafi
born: 463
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
  - work: kahhala
    at: 7/246
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/698
    for:
      - name
    says:
      died: about 550
  - work: tdv
    at: ibnus-sayrafi-ebul-kasim
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
