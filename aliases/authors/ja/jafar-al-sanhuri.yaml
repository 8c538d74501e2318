id: jafar-al-sanhuri
name:
  ar: جعفر السنهوري
  en: Ja'far al-Sanhuri
born: 810
died: 894
prominence: 1
school: shafii
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - جعفر بن إبراهيم بن جعفر بن سليمان بن زهير
  kunya:
    - أبو الفتح
  laqab:
    - زين الدين
  nisba:
    - القرشي
    - السنهوري
    - القاهري
    - الأزهري
sources:
  - work: kahhala
    at: 3/131
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/254
    for:
      - name
      - died
      - school
review:
  status: model-labelled
