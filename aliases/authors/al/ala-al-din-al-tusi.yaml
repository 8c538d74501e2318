id: ala-al-din-al-tusi
name:
  ar: علاء الدين الطوسي
  en: Ala al-Din al-Tusi
  translit: ʻAlāʼ al-Dīn al-Ṭūsī
died: 887 or 877
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - anatolia
aliases:
  full:
    - علي بن محمد
  nisba:
    - البتاركاني
ids:
  tdv: tusi-alaeddin
sources:
  - work: hadiyya
    at: 1/737
    for:
      - name
    says:
      died: 887
  - work: tdv
    at: tusi-alaeddin
    for:
      - name
    says:
      died: 887
  - work: kahhala
    at: 7/185
    for:
      - name
    says:
      died: 877
review:
  status: model-labelled
