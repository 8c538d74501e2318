id: ibn-al-khammar
name:
  ar: ابن الخمار
  en: Ibn al-Khammar
  translit: Ibn al-Khammār
died: about 410
prominence: 2
fields:
  - physician
  - philosopher
regions:
  - iraq
aliases:
  full:
    - الحسن بن سوار بن بابا
  kunya:
    - أبو الخير
ids:
  openiti: 0421HasanIbnSuwar
  tdv: ibnul-hammar
sources:
  - work: tdv
    at: ibnul-hammar
    for:
      - name
  - work: openiti
    at: 0421HasanIbnSuwar
    for:
      - name
review:
  status: model-labelled
