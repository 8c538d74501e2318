id: ibn-qurqumas
name:
  ar: ابن قرقماس
  en: Ibn Qurqumas
  translit: Ibn Qurqumās
born: 802
died: 882 or 883
prominence: 2
school: hanafi
fields:
  - litterateur
regions:
  - egypt
aliases:
  ism:
    - محمد
  laqab:
    - ناصر الدين
  nisba:
    - القاهري
sources:
  - work: kahhala
    at: 11/150
    for:
      - name
      - born
    says:
      died: 882
  - work: kahhala
    at: 11/260
    for:
      - name
      - born
    says:
      died: 883
  - work: hadiyya
    at: 2/210
    for:
      - name
    says:
      died: 883
review:
  status: model-labelled
