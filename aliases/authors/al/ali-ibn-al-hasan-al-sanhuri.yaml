id: ali-ibn-al-hasan-al-sanhuri
name:
  ar: علي بن الحسن السنهوري
  en: Ali ibn al-Hasan al-Sanhuri
died: 913
prominence: 1
school: shafii
fields:
  - grammarian
  - reciter
regions:
  - egypt
aliases:
  full:
    - علي بن الحسن
  laqab:
    - نور الدين
  nisba:
    - السنهوري
sources:
  - work: kahhala
    at: 7/63
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/741
    for:
      - name
      - died
      - school
review:
  status: model-labelled
