id: hazin-al-lahiji
name:
  ar: حزين اللاهيجي
  en: Hazin al-Lahiji
born: 1103
died: 1180
prominence: 2
regions:
  - iran
  - south-asia
aliases:
  known-as:
    - محمد علي حزين
  full:
    - محمد علي بن أبي طالب
ids:
  viaf: "50013027"
  tdv: hazin-seyh-ali
sources:
  - work: kahhala
    at: 11/19
    for:
      - aliases
      - born
    says:
      died: 1181
  - work: hadiyya
    at: 2/335
    for:
      - name
  - work: tdv
    at: hazin-seyh-ali
    for:
      - died
review:
  status: model-labelled
