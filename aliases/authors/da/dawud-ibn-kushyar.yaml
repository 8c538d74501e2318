id: dawud-ibn-kushyar
name:
  ar: داود بن كوشيار
  en: Dawud ibn Kushyar
  translit: Dāwūd ibn Kūshyār
died: about 699
prominence: 1
school: hanbali
fields:
  - legal-theorist
regions:
  - iraq
aliases:
  full:
    - داود بن عبد الله بن كوشيار
  laqab:
    - شرف الدين
  nisba:
    - الجيلي
sources:
  - work: kahhala
    at: 4/138
    for:
      - name
    says:
      died: 699
  - work: hadiyya
    at: 1/360
    for:
      - name
    says:
      died: about 690
review:
  status: model-labelled
