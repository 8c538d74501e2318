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
  - work: kahhala
    at: 2/224
    for:
      - name
      - died
  - work: hadiyya
    at: 1/770
    for:
      - name
    says:
      died: 1194
  - work: tdv
    at: azad-i-bilgrami
    for:
      - died
review:
  status: model-labelled
