id: naum-sahhar
name:
  ar: نعوم سحار
  en: Na'um Sahhar
died: 1318
prominence: 1
tradition: christian
fields:
  - litterateur
regions:
  - iraq
sources:
  - work: kahhala
    at: 13/112
    for:
      - name
      - died
review:
  status: model-labelled
