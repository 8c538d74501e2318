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
review:
  status: model-labelled
