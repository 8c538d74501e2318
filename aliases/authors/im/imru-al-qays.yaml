id: imru-al-qays
name:
  ar: امرؤ القيس
  en: Imru al-Qays
  translit: Imruʼ al-Qays
died: about 80 BH
prominence: 5
fields:
  - poet
regions:
  - najd
aliases:
  known-as:
    - امرئ القيس
    - Imrul Qais
  full:
    - امرؤ القيس بن حجر بن الحارث
  nisba:
    - الكندي
  epithet:
    - الملك الضليل
ids:
  shamela: 2283
  viaf: "2439278"
  tdv: imruulkays-b-hucr
note: Pre-Islamic poet of the royal house of Kinda, author of the first of the Mu'allaqat.
sources:
  - work: kahhala
    at: 2/320
    for:
      - name
  - work: tdv
    at: imruulkays-b-hucr
    for:
      - name
review:
  status: model-labelled
