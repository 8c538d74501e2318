id: gulbadan-begum
name:
  ar: كلبدن بيكم
  en: Gulbadan Begum
died: 1011
prominence: 2
regions:
  - south-asia
ids:
  tdv: gulbeden-begum
sources:
  - work: tdv
    at: gulbeden-begum
    for:
      - died
review:
  status: model-labelled
