id: ibn-al-hajj-al-qinawi
name:
  ar: ابن الحاج القناوي
  en: Ibn al-Hajj al-Qinawi
died: 598
prominence: 1
regions:
  - egypt
aliases:
  full:
    - شيث بن إبراهيم بن محمد بن حيدرة
  kunya:
    - أبو الحسن
  laqab:
    - ضياء الدين
  nisba:
    - القفطي
    - القناوي
ids:
  shamela: 1715
  openiti: 0598IbnIbrahimIbnHajjQunawi
sources:
  - work: kahhala
    at: 4/311
    for:
      - name
      - died
  - work: hadiyya
    at: 1/419
    for:
      - name
    says:
      died: 599
  - work: shamela
    for:
      - died
review:
  status: model-labelled
