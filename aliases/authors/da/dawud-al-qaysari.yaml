id: dawud-al-qaysari
name:
  ar: داود القيصري
  en: Dawud al-Qaysari
died: 751
prominence: 2
aliases:
  known-as:
    - القيصري
  full:
    - داود بن محمود بن محمد
  laqab:
    - شرف الدين
  nisba:
    - القيصري
    - الرومي
  regional:
    - Davud-i Kayseri
ids:
  viaf: "41688382"
  tdv: davud-i-kayseri
sources:
  - work: kahhala
    at: 4/142
    for:
      - name
      - died
  - work: hadiyya
    at: 1/361
    for:
      - name
      - died
  - work: tdv
    at: davud-i-kayseri
    for:
      - name
      - died
review:
  status: model-labelled
