id: sharaf-al-din-al-busiri
name:
  ar: شرف الدين البوصيري
  en: Sharaf al-Din al-Busiri
  translit: Sharaf al-Dīn al-Būṣīrī
born: 608
died: about 696
prominence: 5
tradition: sunni
fields:
  - poet
regions:
  - egypt
aliases:
  known-as:
    - البوصيري
  full:
    - محمد بن سعيد بن حماد
  kunya:
    - أبو عبد الله
  laqab:
    - شرف الدين
  nisba:
    - البوصيري
    - الصنهاجي
  epithet:
    - صاحب البردة
ids:
  openiti: 0696SharafDinBusiri
  viaf: "90042754"
  lc: n82047089
  tdv: busiri-muhammed-b-said
note: Egyptian poet of the Burda, not the traditionist Shihab al-Din al-Busiri.
sources:
  - work: kahhala
    at: 10/28
    for:
      - name
      - born
    says:
      died: 694
  - work: hadiyya
    at: 2/138
    for:
      - name
    says:
      died: 695
  - work: tdv
    at: busiri-muhammed-b-said
    for:
      - name
review:
  status: model-labelled
