id: ali-al-naqqash-al-qarafi
name:
  ar: علي النقاش القرافي
  en: Ali al-Naqqash al-Qarafi
died: 880
prominence: 1
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - علي بن عبد القادر بن محمد
  laqab:
    - نور الدين
  nisba:
    - القرافي
    - القاهري
sources:
  - work: kahhala
    at: 7/126
    for:
      - name
      - died
review:
  status: model-labelled
