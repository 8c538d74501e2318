id: abu-mansur-al-tabrisi
name:
  ar: أبو منصور الطبرسي
  en: Abu Mansur al-Tabrisi
died: 6th century
prominence: 2
aliases:
  full:
    - أحمد بن علي بن أبي طالب
  kunya:
    - أبو منصور
  nisba:
    - الطبرسي
note: A Twelver scholar of the sixth century AH; his year of death is unknown.
sources:
  - work: kahhala
    at: 2/10
    for:
      - name
    says:
      died: about 620
  - work: hadiyya
    at: 1/91
    for:
      - name
    says:
      died: about 622
review:
  status: model-labelled
