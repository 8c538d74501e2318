id: abd-al-qadir-al-badauni
name:
  ar: عبد القادر البدايوني
  en: Abd al-Qadir al-Bada'uni
died: after 1004
prominence: 2
regions:
  - south-asia
aliases:
  full:
    - عبد القادر بن ملوك شاه
ids:
  viaf: "57046582"
sources:
  - work: hadiyya
    at: 1/599
    says:
      died: 1004
review:
  status: model-labelled
