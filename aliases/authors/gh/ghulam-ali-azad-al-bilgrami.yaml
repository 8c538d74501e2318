id: ghulam-ali-azad-al-bilgrami
name:
  ar: غلام علي آزاد البلكرامي
  en: Ghulam Ali Azad al-Bilgrami
born: 1116
died: 1200
prominence: 2
regions:
  - south-asia
ids:
  viaf: "90779326"
  tdv: azad-i-bilgrami
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
