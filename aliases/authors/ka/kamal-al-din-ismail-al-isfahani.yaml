id: kamal-al-din-ismail-al-isfahani
name:
  ar: كمال الدين إسماعيل الأصفهاني
  en: Kamal al-Din Isma'il al-Isfahani
died: 635 or 638
prominence: 2
regions:
  - iran
ids:
  viaf: "82895970"
  tdv: kemaleddin-i-isfahani
sources:
  - work: hadiyya
    at: 1/212
    for:
      - name
    says:
      died: 635
  - work: tdv
    at: kemaleddin-i-isfahani
    says:
      died: 638
review:
  status: model-labelled
