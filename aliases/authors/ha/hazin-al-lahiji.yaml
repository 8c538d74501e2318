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
ids:
  viaf: "50013027"
  tdv: hazin-seyh-ali
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
