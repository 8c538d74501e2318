id: abu-al-fath-al-samiri
name:
  ar: أبو الفتح السامري
  en: Abu al-Fath al-Samiri
  translit: Abū al-Fatḥ al-Sāmirī
died: after 756
prominence: 2
fields:
  - historian
regions:
  - palestine
ids:
  openiti: 0755AbuFathSamiri
sources:
  - work: fihrist
    at: person_309719242
    for:
      - name
  - work: openiti
    at: 0755AbuFathSamiri
    for:
      - name
review:
  status: model-labelled
