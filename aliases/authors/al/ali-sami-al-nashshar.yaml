id: ali-sami-al-nashshar
name:
  ar: علي سامي النشار
  en: Ali Sami al-Nashshar
died: 1400
prominence: 2
regions:
  - egypt
ids:
  tdv: nessar-ali-sami
sources:
  - work: tdv
    at: nessar-ali-sami
    for:
      - name
review:
  status: model-labelled
