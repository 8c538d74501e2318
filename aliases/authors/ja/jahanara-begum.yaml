id: jahanara-begum
name:
  ar: جهان آرا بيكم
  en: Jahanara Begum
died: 1092
prominence: 2
regions:
  - south-asia
ids:
  tdv: cihanara-begum
sources:
  - work: tdv
    at: cihanara-begum
    for:
      - name
      - died
review:
  status: model-labelled
