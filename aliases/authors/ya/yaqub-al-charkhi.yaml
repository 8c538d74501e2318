id: yaqub-al-charkhi
name:
  ar: يعقوب الجرخي
  en: Ya'qub al-Charkhi
died: 851
prominence: 2
regions:
  - central-asia
ids:
  tdv: yakub-i-cerhi
sources:
  - work: hadiyya
    at: 2/546
    for:
      - name
    says:
      died: about 850
  - work: tdv
    at: yakub-i-cerhi
    for:
      - name
      - died
review:
  status: model-labelled
