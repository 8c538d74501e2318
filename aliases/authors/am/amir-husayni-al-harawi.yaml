id: amir-husayni-al-harawi
name:
  ar: أمير حسيني الهروي
  en: Amir Husayni al-Harawi
died: after 717
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - حسين بن عالم
ids:
  viaf: "121710001"
sources:
  - work: hadiyya
    at: 1/314
    says:
      died: 718
review:
  status: model-labelled
